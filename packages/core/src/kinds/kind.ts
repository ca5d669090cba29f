import type { Doubt } from '../match/answer.ts'
import type { Field, Gap, Group } from '../match/fields.ts'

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

/** All that core knows about one kind of effect. */
export interface KindSpec<E, Names extends PropertyKey = string> {
  noun: string
  /** In the order in which a failure message words them. */
  fields: Record<Names, Field<E>>
  /** The only values that these clauses can have, so that a mistyped one is an error. */
  choices: Partial<Record<Names, readonly string[]>>
  /** Who or what it concerns, for a row of the timeline. Nothing is ever compared by it. */
  summary(effect: E): string

  /** Whom or what it touches. */
  subjects(effect: E): Subject[]
  /** What happens to them, whatever the transport, and whether now or later. */
  act(effect: E): Record<string, unknown>
  /** The fields that differ between equal runs, or only restate others. A comparison of runs takes all the rest. */
  volatile: readonly (keyof E)[]

  /** What a comparison of runs takes from the volatile fields. */
  steadyParts?(effect: E): Record<string, unknown>
  /** Why `act` may not be all of it. */
  actGap?(effect: E): Doubt | undefined
  /** The one thing that it is a step toward, where an act takes several calls. */
  stepOf?(effect: E): string | undefined
  scheduling?(effect: E): Scheduling | undefined
  groups?: Partial<Record<Group, Members<E>>>

  /** What tells it from its neighbours, when the summary doesn't. */
  title?(effect: E): string
  /** The actions that a matcher means when it names this kind and no action. */
  mainActions?: string[]
  /** What the provider does later, by itself. A matcher that asks for a `status` means these too. */
  laterActions?: string[]
  /** It is no act of the program under test, so `only` need not account for it. */
  passive?: boolean
  /** It leaves nothing in the provider state. */
  stateless?: boolean
}
