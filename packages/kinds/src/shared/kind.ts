import type { Doubt, Field, Gap, Group } from '@sinkbox/core'
import type { HostTarget } from '../world/hosts.ts'

/** Someone or something that an effect touches. */
export interface Subject {
  /** The same for every spelling of it. */
  id: string
  /** What an approval may call it, with the usual name first. */
  names: string[]
  isRecipient?: boolean
}

/** The members of a group in one effect, for permission. */
export interface Members<E> {
  /** In the order that a clause's `accounts` goes by. */
  of(effect: E): readonly string[]
  /** Why there may be more. */
  gap?: Gap<E>
  /** `goes to eve@evil.test` */
  describe(extras: string): string
  /** The clause that would allow them. */
  clauseFor(effect: E, extras: readonly string[]): Record<string, unknown>
}

/** Where an effect stands in the life of something that is done later. */
export interface Scheduling {
  id: string
  stage: 'scheduled' | 'cancelled' | 'carried out'
}

/** What the server adds to every effect that it logs. */
export type Stamp = 'id' | 'sandbox' | 'seq' | 'at' | 'step' | 'outcome' | 'warnings'

/** How an effect could be taken back, had it been real. */
export interface Undoing {
  reversible: boolean
  /** What would undo it, or why nothing can. */
  how: string
}

/** The tokens of one call to a model. `input` leaves out those that were read from a cache or written to it. */
export interface TokenUsage {
  input: number
  cacheRead: number
  cacheWrite: number
  output: number
}

/** The tools that an effect offers to an agent, or calls. */
export interface ToolsInEffect {
  names: string[]
  /** The MCP server that has them. */
  server?: string
  /** Why there may be more. */
  gap?: string
  /** For a call: what the policy did to its result. */
  scripted?: string[]
}

/** All that is particular to one kind of effect. `E` is the effect, and `Clauses` what a matcher may say about it. */
export interface KindSpec<E, Clauses = Record<string, unknown>> {
  noun: string
  /** A clause for each name, in the order in which a failure message words them. */
  fields: Record<keyof Clauses, Field<E>>
  /** The only values that these clauses can have, so that a mistyped one is an error. */
  choices: Partial<Record<keyof Clauses, readonly string[]>>
  /** Who or what it concerns, for a row of the timeline. Nothing is ever compared by it. */
  summary(effect: E): string

  /** Whom or what it touches. */
  subjects(effect: E): Subject[]
  /** What happens to them, whatever the transport, and whether now or later. */
  act(effect: E): Record<string, unknown>
  /** The fields that differ between equal runs, or only restate others. A comparison of runs takes all the rest. */
  volatile: readonly (keyof E)[]

  /** What a transcript shows under its row. Users' snapshots hold this, so it must not change. */
  transcript(effect: E): Record<string, unknown>
  /** For the rollback report. */
  undo(effect: E): Undoing
  /** A typical effect, on which the tests try all of these members. */
  sample: Omit<E, Stamp>

  /** Never set. It carries the type of the clauses to the SDK. */
  clauseTypes?: Clauses
  /** What a comparison of runs takes from the volatile fields. */
  steadyParts?(effect: E): Record<string, unknown>
  /** Why `act` may not be all of it. */
  actGap?(effect: E): Doubt | undefined
  /** The clauses whose possible values the sinks declare, as a sandbox's world has them. */
  namedBySinks?: readonly string[]
  /** Why the provider state may lack what it did, although it was accepted. */
  stateGap?(effect: E): Doubt | undefined
  /** The one thing that it is a step toward, where an act takes several calls. */
  stepOf?(effect: E): string | undefined
  scheduling?(effect: E): Scheduling | undefined
  groups?: Partial<Record<Group, Members<E>>>

  /** What tells it from its neighbours, when the summary doesn't. */
  title?(effect: E): string
  /** Whom a gate's message says that it went to, when the title doesn't. */
  addressee?(effect: E): string
  /** What its row in the live view calls it, if not by its kind, and what stands beside that in place of the summary. */
  heading?(effect: E): { name: string; summary: string } | undefined
  /** The actions by which it reaches a person. The live view marks such an effect as new. */
  inboxActions?: readonly string[]
  /** The second line of its row in the live view. Its provider, unless given. */
  preview?(effect: E): string | undefined
  /** The clauses that "Copy as assertion" tries. Its action, unless given. */
  identifying?(effect: E): Record<string, unknown>
  /** Further clauses that it may try, to tell the effect from others, besides those that are named like its fields. */
  telling?(effect: E): Record<string, unknown>
  /** What a cap's `per` can name besides the recipient, and the value of each. */
  groupings?: Record<string, (effect: E) => string | undefined>
  /** The fields that hold what came back to the program. A secret in them is no leak. */
  received?: readonly string[]
  /** For the gates on tools. */
  toolsIn?(effect: E): ToolsInEffect
  /** For the budgets of tokens and cost. With no `usage`, it is unknown. */
  spending?(effect: E): { model: string; usage?: TokenUsage }
  /** A status that only a refused attempt has. */
  refusedStatus?: string
  /** Its long texts, which a long log keeps in a temporary file. */
  bulk?: readonly string[]
  /** The clauses whose values are final even in an outline: an effect that was logged before it was read. */
  inOutline?: readonly (keyof Clauses & string)[]
  /** Whether its clauses need the very bytes of its body, under `SENT_BYTES`. */
  needsSentBytes?(effect: E): boolean
  /** The sinks that log it, if a policy's `hosts` may send any host there. */
  hostTarget?: HostTarget | HostTarget[]
  /** The test scripts its answers, so one of them may be a decision. */
  hasScriptedAnswers?: boolean
  /** The actions that a matcher means when it names this kind and no action. */
  mainActions?: string[]
  /** What the provider does later, by itself. A matcher that asks for a `status` means these too. */
  laterActions?: string[]
  /** It is no act of the program under test, so `only` need not account for it. */
  passive?: boolean
  /** It leaves nothing in the provider state. */
  stateless?: boolean
}
