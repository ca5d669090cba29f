// Judges a sandbox's window against a policy. Nothing that comes of it holds a secret that the policy names.

import { InputError } from '@sinkbox/core'
import {
  type Breach,
  describeBreach,
  describeFinding,
  eachOf,
  type Finding,
  type GateResult,
  gatesOf,
  hasFields,
  OLDER_EXPORT,
  ofTheRun,
  outcomeOf,
  parseExport,
  SecretScanner,
  type Trace,
  tracesOf,
} from '@sinkbox/judge'
import type { Effect } from '@sinkbox/kinds'
import { providerOf } from '@sinkbox/kinds'
import { inflate } from '../capture/inflate.ts'
import type { Context } from '../context.ts'
import { MORE_HEAP } from '../memory/room.ts'
import { Problem } from '../problem.ts'
import { comparableTracesIn } from '../replay/fields.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { Censor } from './censor.ts'
import type { PolicyRequest } from './policy-request.ts'
import { vocabularyOf } from './vocabulary.ts'

const MOST_BREACHES = 10
/** A search for secrets holds a body under each of its decodings. */
const SEARCH_COPIES = 20
const SMALL_BYTES = 64 * 1024

export interface Judgement {
  gates: GateResult[]
  censor: Censor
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

/** `breaches` are the first of `all`, in the form that is safe to show. */
export function resultOf(gate: string, breaches: readonly Breach[], all = breaches): GateResult {
  const count = all.length
  const effects = [...new Set(all.flatMap(({ effect, among = [] }) => effect ?? among).map(({ seq }) => seq))]
  const more = count > breaches.length ? [`… and ${count - breaches.length} more.`] : []
  return {
    gate,
    pass: count === 0,
    message: [...breaches.map(describeBreach), ...more].join('\n'),
    ...(effects.length > 0 && { effects }),
  }
}

/** Nothing, if all have passed. */
export function describeFailures(gates: readonly GateResult[]): string {
  const failures = gates
    .filter(({ pass }) => !pass)
    .map(({ gate, message }) => `✗ ${gate}\n${message.replace(/^(?=.)/gm, '    ')}`)
  return failures.length > 0 ? `Expected every gate to pass.\n\n${failures.join('\n')}` : ''
}

/** The first effect that a gate blames. */
export function culpritOf(sandbox: Sandbox, gates: readonly GateResult[]): Effect | undefined {
  const [seq] = gates.flatMap(({ effects = [] }) => effects)
  return seq === undefined ? undefined : sandbox.log.at(seq)
}

async function leaksIn(
  { journal, providers, limits, room }: Context,
  effects: readonly Effect[],
  scanner: SecretScanner,
) {
  const leaks = new Map<Effect, Finding[]>()
  for (const effect of effects.filter(({ kind }) => kind !== 'callback')) {
    const content = await journal.content(effect.sandbox, effect.seq)
    const encoding = content?.request && 'head' in content.request && content.request.head.headers['content-encoding']
    const inflated = encoding ? (await inflate(content.raw, String(encoding), limits.maxBodyBytes)).body : undefined
    const share = room.share()
    const size = Math.max(content?.raw.length ?? 0, inflated?.length ?? 0)
    const refusal = size > SMALL_BYTES ? share.afford(SEARCH_COPIES * size) : undefined
    share.release()
    if (refusal) throw new Problem(503, `Effect #${effect.seq} is too large to search for secrets. ${MORE_HEAP}`)
    const found = scanner.leaksIn(effect, content && { ...content, inflated }, providerOf(providers, effect))
    if (found.length > 0) leaks.set(effect, found)
  }
  return leaks
}

export function inWindow(sandbox: Sandbox, traces: Map<Effect, Trace>): Trace[] {
  return sandbox.after(sandbox.window.startSeq).flatMap((effect) => traces.get(effect) ?? [])
}

/** Call it in the sandbox's turn, so that the log stands still. */
export async function judgePolicy(context: Context, sandbox: Sandbox, request: PolicyRequest): Promise<Judgement> {
  const scanner = scannerFor(request)
  const censor = new Censor(context, scanner)
  const effects = sandbox.after(sandbox.window.startSeq)
  const baseline = request.baseline === undefined ? undefined : tracesOf(parseExport(request.baseline))
  const traces = baseline ? inWindow(sandbox, await comparableTracesIn(context, sandbox, censor.safe)) : []
  const wallMs =
    request.wallMs ?? sandbox.read((transaction) => transaction.now - context.worlds.originOf(transaction).startedAt)

  const circumstances = {
    vocabulary: vocabularyOf(context, sandbox),
    providers: context.providers,
    wallMs,
    traces,
    baseline,
  }
  const worded = (gate: string, breaches: Breach[]) =>
    resultOf(gate, censor.safeBreaches(breaches.slice(0, MOST_BREACHES), effects), breaches)
  const judged = await context.checks.withResults(sandbox, () =>
    gatesOf(request.policy, circumstances).map(({ name, breaches }) => ({ name, breaches: breaches(effects) })),
  )
  const results = judged.map(({ name, breaches }) => {
    const result = worded(name, breaches)
    const isPartial = result.pass && name === 'plan' && baseline && !hasFields(baseline)
    return isPartial ? { ...result, message: OLDER_EXPORT } : result
  })

  const blocked = eachOf(effects, (effect) => effect.kind === 'egress' && `was ${outcomeOf(censor.safe(effect))}`)
  const leaks = scanner ? await leaksIn(context, effects, scanner) : new Map<Effect, Finding[]>()
  const inOutput = scanner?.scan(request.output) ?? []
  const inNames = scanner?.scan(request.lookups?.join('\n') ?? '') ?? []
  const exposures: Breach[] = [
    ...[...leaks].flatMap(([effect, found]) =>
      found.map((each) => ({ effect, fault: `has ${describeFinding(each)}` })),
    ),
    ...eachOf(scanner ? effects : [], (effect) => whyUnsearched(censor.safe(effect))),
    ...ofTheRun(inNames.map((each) => `A name that the program looked up has ${describeFinding(each)}.`)),
    ...ofTheRun(inOutput.map((each) => `The program's output has ${describeFinding(each)}.`)),
  ]
  // These name what was found, and quote nothing.
  const named = (gate: string, breaches: Breach[]) => {
    const first = breaches
      .slice(0, MOST_BREACHES)
      .map(({ effect, fault }) => ({ effect: effect && censor.safe(effect), fault }))
    return resultOf(gate, first, breaches)
  }
  return {
    gates: [
      ...(sandbox.proxies.length > 0 || blocked.length > 0 ? [named('egress', blocked)] : []),
      ...results,
      ...(scanner ? [named('secrets', exposures)] : []),
    ],
    censor,
    leaks: (effect) => leaks.has(effect),
    outputLeaks: inOutput.length > 0,
  }
}

function whyUnsearched(effect: Effect): string | undefined {
  const { refusedBy, error, unread } = effect
  const { headers } = ('request' in effect && effect.request) || effect
  if (refusedBy && error?.code === 'too-large') return 'was too large to search for secrets'
  const reason = unread?.encoding ?? (headers?.['content-encoding'] && unread?.body)
  return reason && `could not be searched for secrets. ${reason}`
}
