import {
  type Effect,
  eachOf,
  type GateResult,
  gatesOf,
  InputError,
  masked,
  outcomeOf,
  type ParsedPolicy,
  parseExport,
  type RunReport,
  rollbackOf,
  SecretScanner,
  summaryOf,
  tracesOf,
} from '@sinkbox/core'
import type { Context } from './context.ts'
import { exportOf } from './replay/export.ts'
import { tracesIn } from './replay/traces.ts'
import type { Sandbox } from './sandbox.ts'
import { doubtAbout, type Patience } from './verdicts.ts'
import { vocabularyOf } from './vocabulary.ts'

const MOST_BREACHES = 10

export interface CheckRequest {
  policy: ParsedPolicy
  /** The values of the variables that `secrets` names. */
  secrets: Record<string, string>
  /** The text of the export that `plan.baseline` names. */
  baseline?: string
  output: string
  wallMs?: number
  withLog?: boolean
}

function scannerFor({ policy: { secrets }, secrets: values }: CheckRequest): SecretScanner | undefined {
  const named = secrets?.map((secret) => {
    const { name, hosts } = typeof secret === 'string' ? { name: secret, hosts: [] } : secret
    const value = Object.hasOwn(values, name) ? values[name] : undefined
    if (!value) throw new InputError(`secrets: ${name} is not set, so there is nothing to look for.`)
    if (value.length < 8)
      throw new InputError(`secrets: ${name} is under 8 characters long, and would be found by chance.`)
    return { name, value, hosts }
  })
  return named && new SecretScanner(named)
}

function resultOf(gate: string, breaches: string[]): GateResult {
  const more = breaches.length > MOST_BREACHES ? [`… and ${breaches.length - MOST_BREACHES} more.`] : []
  return { gate, pass: breaches.length === 0, message: [...breaches.slice(0, MOST_BREACHES), ...more].join('\n') }
}

/** Judges the window against a policy. Nothing in the report holds a secret that the policy names. */
export async function check(
  context: Context,
  sandbox: Sandbox,
  request: CheckRequest,
  patience: Patience,
): Promise<RunReport> {
  const { policy, output } = request
  if (policy.scenarios)
    throw new InputError('scenarios: Only "sinkbox run" can play these. Check one set of gates at a time.')
  if (policy.plan?.baseline !== undefined && request.baseline === undefined) throw new InputError('baseline: Missing.')
  const scanner = scannerFor(request)
  const doubt = await doubtAbout(context, sandbox, patience)
  const effects = sandbox.after(sandbox.window.startSeq)

  const leaks = new Map<Effect, string[]>()
  for (const effect of scanner ? effects.filter(({ kind }) => kind !== 'callback') : []) {
    const found = scanner?.leaksIn(effect, await context.journal.content(sandbox.id, effect.seq)) ?? []
    if (found.length > 0) leaks.set(effect, found)
  }
  // The timeline, the traces and the log all show each effect, and withholding scans every text in it.
  const copies = new Map<Effect, Effect>()
  function safe(effect: Effect): Effect {
    const copy = copies.get(effect) ?? scanner?.withheld(masked(effect)) ?? masked(effect)
    copies.set(effect, copy)
    return copy
  }
  const shown = effects.map(safe)
  const allTraces = tracesIn(sandbox, safe)
  const traces = effects.flatMap((effect) => allTraces.get(effect) ?? [])
  const wallMs =
    request.wallMs ?? sandbox.read((transaction) => transaction.now - context.worlds.originOf(transaction).startedAt)
  const baseline = request.baseline === undefined ? undefined : tracesOf(parseExport(request.baseline))

  // The verdict comes from the effects as they are, and its wording from copies that are safe to print.
  const results = gatesOf(policy, { vocabulary: vocabularyOf(context, sandbox), wallMs, traces, baseline }).map(
    ({ name, breaches }) => {
      if (breaches(effects).length === 0) return resultOf(name, [])
      const worded = breaches(shown)
      return resultOf(name, worded.length > 0 ? worded : ['The details are withheld: they hold a secret.'])
    },
  )
  const inOutput = scanner?.scan(output).map((finding) => `The program's output has ${finding}.`) ?? []
  const inEffects = [...leaks].flatMap(([effect, found]) =>
    found.flatMap((finding) => eachOf([safe(effect)], () => `has ${finding}`)),
  )
  const blocked = eachOf(shown, (effect) => effect.kind === 'egress' && `was ${outcomeOf(effect)}`.replace(/\.$/, ''))
  const gates = [
    ...(doubt ? [resultOf('whole log', [doubt])] : []),
    ...(sandbox.proxies.length > 0 || blocked.length > 0 ? [resultOf('egress', blocked)] : []),
    ...results,
    ...(scanner ? [resultOf('secrets', [...inEffects, ...inOutput])] : []),
  ]
  if (gates.length === 0) throw new InputError('The policy has no gates, so it would pass anything.')

  const failures = gates
    .filter(({ pass }) => !pass)
    .map(({ gate, message }) => `✗ ${gate}\n${message.replace(/^(?=.)/gm, '    ')}`)
  const message = failures.length > 0 ? `Expected every gate to pass.\n\n${failures.join('\n')}` : ''
  sandbox.asserted = true
  if (message) sandbox.note('failure', message)
  return {
    ...{ pass: failures.length === 0, message, gates, traces, rollback: rollbackOf(shown) },
    timeline: shown.map((effect) => ({
      seq: effect.seq,
      kind: effect.kind,
      summary: summaryOf(effect),
      outcome: effect.outcome,
      remark: outcomeOf(effect),
    })),
    output: inOutput.length > 0 ? '[withheld: holds a secret]' : output,
    log:
      request.withLog && !doubt
        ? await exportOf(context, sandbox, { safe, withholdsBody: (effect) => leaks.has(effect) })
        : undefined,
  }
}
