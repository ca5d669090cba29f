// Tells what happened in a run that broke a gate.
import { counted, formatMoney } from '@sinkbox/core'
import type { GateResult } from '../gates/policy.ts'
import type { Call } from './calls.ts'
import { hitBy, type Mishap, type Plan } from './plans.ts'

const FATES: Record<Mishap, string> = {
  cut: 'its reply was cut',
  drop: 'its reply was lost',
  hang: 'its reply never came',
  crash: 'the program was killed and started again',
  error: 'failed with an error, and took no effect',
  'rate-limit': 'was rate-limited',
  outage: 'met an outage that did not end',
  repeat: 'was delivered a second time',
  late: 'came after a later one',
}

const OUTCOMES: Record<Call['outcome'], string> = {
  accepted: 'took effect',
  replayed: 'was answered as a replay',
  refused: 'was refused',
  faulted: 'failed',
}

const MOST_LINES = 12

function lineOf(call: Call, mishap: Mishap | undefined): string {
  const { label, outcome, retriedWith, fault, role } = call
  const key = retriedWith === 'no key' ? '' : `, with ${retriedWith}`
  const subject = retriedWith ? `The program tried the ${label} again${key}. That` : `The ${label}`
  if (!mishap) return `${subject} ${OUTCOMES[outcome]}.`
  const isAfter = fault?.when === 'after' && role !== 'callback'
  return `${subject} ${isAfter ? `${OUTCOMES[outcome]}, and ` : ''}${FATES[mishap]}.`
}

/** `In all, 2 refunds came to $80.00.`, for each kind with an amount that a gate blames. */
function totalsOf(calls: readonly Call[], blamed: readonly Call[]): string[] {
  const sorts = new Map(blamed.flatMap((call) => (call.amount ? [[`${call.kind} ${call.amount.currency}`, call]] : [])))
  return [...sorts.values()].flatMap(({ kind, name, amount }) => {
    const alike = calls.filter(
      (call) => call.name === name && call.outcome === 'accepted' && call.amount?.currency === amount?.currency,
    )
    const minor = alike.reduce((sum, call) => sum + (call.amount?.minor ?? 0), 0)
    return amount && alike.length > 1
      ? `In all, ${counted(alike.length, kind)} came to ${formatMoney({ ...amount, minor })}.`
      : []
  })
}

/** A sentence for each fault, each retry and each call that a gate blames, in the order of the run. */
export function storyOf(plan: Plan, calls: readonly Call[], broken: readonly GateResult[]): string[] {
  const hits = new Map(plan.map((step) => [hitBy(step, calls), step.mishap]))
  const blamed = calls.filter(({ seq }) => broken.some(({ effects }) => effects?.includes(seq)))
  // A callback is logged once it is answered, but it came before what the program did about it.
  const told = calls
    .filter((call) => hits.has(call) || call.retriedWith || blamed.includes(call))
    .sort((a, b) => Number(b.role === 'callback') - Number(a.role === 'callback'))
  const lines = told.map((call) => `#${call.seq} ${lineOf(call, hits.get(call))}`)
  const more = lines.length > MOST_LINES ? [`… and ${lines.length - MOST_LINES} more.`] : []
  return [...lines.slice(0, MOST_LINES), ...more, ...totalsOf(calls, blamed)]
}
