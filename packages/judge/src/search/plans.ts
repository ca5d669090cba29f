// Which faults are worth trying at which calls, and in what order.
import type { Fault } from '../api/faults.ts'
import type { Call } from './calls.ts'

/** The likeliest to find something come first: those after which the program can't know what happened. */
export const MISHAPS = ['cut', 'drop', 'error', 'crash', 'repeat', 'late', 'outage', 'hang', 'rate-limit'] as const

export type Mishap = (typeof MISHAPS)[number]

/** One fault at one call. */
export interface Step {
  call: Pick<Call, 'name' | 'skip' | 'sink' | 'label'>
  mishap: Mishap
}

export type Plan = readonly Step[]

/** A read changes nothing, so a reply that is lost is no different from one that failed. */
const MEANINGFUL: Record<Call['role'], Mishap[]> = {
  read: ['error', 'outage', 'rate-limit'],
  write: ['cut', 'drop', 'error', 'crash', 'outage', 'hang', 'rate-limit'],
  callback: ['repeat', 'late'],
}

export const placeOf = ({ name, skip }: Step['call']) => `${skip} ${name}`

/** The same in any order. */
export const keyOf = (plan: Plan) =>
  plan
    .map(({ call, mishap }) => `${mishap} ${placeOf(call)}`)
    .sort()
    .join('\n')

export function faultOf({ call: { name, skip, sink }, mishap }: Step, hangMs: number): Fault {
  const aim = { call: name, ...(skip > 0 && { skip }) }
  if (mishap === 'outage') return { do: mishap, ...aim, sink }
  if (mishap === 'hang') return { do: mishap, when: 'after', ...aim, delayMs: hangMs }
  if (mishap === 'repeat' || mishap === 'late') return { do: mishap, ...aim }
  if (mishap === 'error') return { do: mishap, ...aim }
  if (mishap === 'rate-limit') return { do: mishap, ...aim }
  return { do: mishap, when: 'after', ...aim }
}

export const hitBy = ({ call, mishap }: Step, calls: readonly Call[]) =>
  calls.find(
    (each) =>
      each.fault?.do === mishap &&
      !each.isUnanswered &&
      each.name === call.name &&
      (mishap === 'late' || each.skip === call.skip),
  )

/** Equal for runs that made the same calls, with the same fates and with faults at the same places. */
export const courseOf = (calls: readonly Call[]) =>
  JSON.stringify(
    calls.map(({ name, outcome, retriedWith, fault }) => [name, outcome, retriedWith, fault && isLasting(fault.do)]),
  )

/** What these leave behind shows in no call. */
const isLasting = (action: string) => (action === 'outage' || action === 'crash' ? action : '')

/** The steps that may follow a plan whose run made these calls. `usual` are the calls of the run with no fault. */
export function stepsAfter(plan: Plan, calls: readonly Call[], usual: readonly Call[]): { step: Step; rank: number }[] {
  const lastHit = Math.max(0, ...plan.map((step) => hitBy(step, calls)?.seq ?? 0))
  const known = new Set(usual.map(placeOf))
  return calls
    .filter(({ seq, fault }) => seq > lastHit && !fault)
    .flatMap((call) => {
      const { name, skip, sink, label, role, seq, amount } = call
      const canBeOvertaken = calls.some((other) => other.role === 'callback' && other.seq > seq)
      const weight = 4 * Number(known.has(placeOf(call))) + 2 * Number(role === 'read') + Number(!amount)
      return MEANINGFUL[role]
        .filter((mishap) => mishap !== 'late' || canBeOvertaken)
        .map((mishap) => ({
          step: { call: { name, skip, sink, label }, mishap },
          rank: MISHAPS.indexOf(mishap) + weight,
        }))
    })
}
