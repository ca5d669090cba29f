// Judges a sandbox's window against a policy. Nothing that comes of it holds a secret that the policy names.

import { InputError, masked } from '@sinkbox/core'
import {
  eachOf,
  type GateResult,
  gatesOf,
  hasFields,
  OLDER_EXPORT,
  outcomeOf,
  type ParsedPolicy,
  parseExport,
  SecretScanner,
  type Trace,
  tracesOf,
} from '@sinkbox/judge'
import type { Effect } from '@sinkbox/kinds'
import type { Context } from '../context.ts'
import { comparableTracesIn } from '../replay/fields.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { vocabularyOf } from './vocabulary.ts'

const MOST_BREACHES = 10

export interface PolicyRequest {
  policy: ParsedPolicy
  /** The values of the variables that `secrets` names. */
  secrets: Record<string, string>
  /** The text of the export that `plan.baseline` names. */
  baseline?: string
  output: string
  wallMs?: number
}

export interface Judgement {
  gates: GateResult[]
  /** A copy of an effect that is safe to show. */
  safe(effect: Effect): Effect
  leaks(effect: Effect): boolean
  outputLeaks: boolean
}

export function scannerFor({ policy: { secrets }, secrets: values }: PolicyRequest): SecretScanner | undefined {
  const named = secrets?.map((secret) => {
    const { name, hosts } = typeof secret === 'string' ? { name: secret, hosts: [] } : secret
    const value = Object.hasOwn(values, name) ? values[name] : undefined
    if (!value) throw new InputError(`secrets: ${name} is not set, so there is nothing to look for.`)
    if (value.trim().length < 8)
      throw new InputError(`secrets: ${name} is under 8 characters long, and would be found by chance.`)
    return { name, value, hosts }
  })
  return named && new SecretScanner(named)
}

export function resultOf(gate: string, breaches: string[]): GateResult {
  const more = breaches.length > MOST_BREACHES ? [`… and ${breaches.length - MOST_BREACHES} more.`] : []
  return { gate, pass: breaches.length === 0, message: [...breaches.slice(0, MOST_BREACHES), ...more].join('\n') }
}

/** Nothing, if all have passed. */
export function describeFailures(gates: readonly GateResult[]): string {
  const failures = gates
    .filter(({ pass }) => !pass)
    .map(({ gate, message }) => `✗ ${gate}\n${message.replace(/^(?=.)/gm, '    ')}`)
  return failures.length > 0 ? `Expected every gate to pass.\n\n${failures.join('\n')}` : ''
}

async function leaksIn({ journal }: Context, effects: readonly Effect[], scanner: SecretScanner) {
  const leaks = new Map<Effect, string[]>()
  for (const effect of effects.filter(({ kind }) => kind !== 'callback')) {
    const found = scanner.leaksIn(effect, await journal.content(effect.sandbox, effect.seq))
    if (found.length > 0) leaks.set(effect, found)
  }
  return leaks
}

/** The timeline, the traces and the log all show each effect, and withholding scans every text in it. */
function censorOf(scanner: SecretScanner | undefined): Judgement['safe'] {
  const copies = new Map<Effect, Effect>()
  return (effect) => {
    const copy = copies.get(effect) ?? scanner?.withheld(masked(effect)) ?? masked(effect)
    copies.set(effect, copy)
    return copy
  }
}

export function inWindow(sandbox: Sandbox, traces: Map<Effect, Trace>): Trace[] {
  return sandbox.after(sandbox.window.startSeq).flatMap((effect) => traces.get(effect) ?? [])
}

/** Call it in the sandbox's turn, so that the log stands still. */
export async function judgePolicy(context: Context, sandbox: Sandbox, request: PolicyRequest): Promise<Judgement> {
  const scanner = scannerFor(request)
  const safe = censorOf(scanner)
  const effects = sandbox.after(sandbox.window.startSeq)
  const baseline = request.baseline === undefined ? undefined : tracesOf(parseExport(request.baseline))
  const traces = baseline ? inWindow(sandbox, await comparableTracesIn(context, sandbox, safe)) : []
  const wallMs =
    request.wallMs ?? sandbox.read((transaction) => transaction.now - context.worlds.originOf(transaction).startedAt)

  // The verdict comes from the effects as they are, and its wording from copies that are safe to print.
  const circumstances = { vocabulary: vocabularyOf(context, sandbox), wallMs, traces, baseline }
  const results = gatesOf(request.policy, circumstances).map(({ name, breaches }): GateResult => {
    if (breaches(effects).length === 0) {
      const isPartial = name === 'plan' && baseline && !hasFields(baseline)
      return { gate: name, pass: true, message: isPartial ? OLDER_EXPORT : '' }
    }
    const worded = breaches(effects.map(safe))
    return resultOf(name, worded.length > 0 ? worded : ['The details are withheld: they hold a secret.'])
  })

  const leaks = scanner ? await leaksIn(context, effects, scanner) : new Map<Effect, string[]>()
  const inOutput = scanner?.scan(request.output).map((finding) => `The program's output has ${finding}.`) ?? []
  const inEffects = [...leaks].flatMap(([effect, found]) =>
    found.flatMap((finding) => eachOf([safe(effect)], () => `has ${finding}`)),
  )
  const unsearched = scanner ? eachOf(effects.map(safe), whyUnsearched) : []
  const stopped = effects.filter(({ kind }) => kind === 'egress').map(safe)
  const blocked = eachOf(stopped, (effect) => `was ${outcomeOf(effect)}`)
  return {
    gates: [
      ...(sandbox.proxies.length > 0 || blocked.length > 0 ? [resultOf('egress', blocked)] : []),
      ...results,
      ...(scanner ? [resultOf('secrets', [...inEffects, ...unsearched, ...inOutput])] : []),
    ],
    safe,
    leaks: (effect) => leaks.has(effect),
    outputLeaks: inOutput.length > 0,
  }
}

function whyUnsearched({ refusedBy, error, unread, headers }: Effect): string | undefined {
  if (refusedBy && error?.code === 'too-large') return 'was too large to search for secrets'
  return unread?.body && headers?.['content-encoding'] ? `could not be searched for secrets. ${unread.body}` : undefined
}
