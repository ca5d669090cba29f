import { formatMoney, InputError, listed, type Money, printable } from '@sinkbox/core'
import { amountGap, amountOf, type Effect, recipientsOf, specOf } from '@sinkbox/kinds'
import { Tally } from '../assertions/tally.ts'
import { hasAmounts, Sum } from '../assertions/total.ts'
import { cannotTell, explainDoubt } from '../wording/closest.ts'
import { type Compile, DONE, eachSelected, type Gate, ofTheRun, TRIED } from './gate.ts'
import type { ParsedPolicy } from './schema.ts'

type Cap = NonNullable<ParsedPolicy['caps']>[number]

function keysOf(effect: Effect, per: Cap['per']): string[] {
  if (per === undefined) return ['']
  if (per === 'recipient') return [...new Set(recipientsOf(effect))]
  const key = specOf(effect.kind).groupings?.[per]?.(effect)
  return key === undefined ? [] : [key]
}

/** Effects with no such key share one group. If that is for want of reading them, they may belong to any. */
function groupsOf(effects: Effect[], per: Cap['per']): Map<string, Effect[]> {
  const groups = new Map<string, Effect[]>()
  const unplaced: Effect[] = []
  for (const effect of effects) {
    const keys = keysOf(effect, per)
    if (keys.length === 0 && (effect.unread?.body || effect.mayBe)) unplaced.push(effect)
    for (const key of keys.length > 0 ? keys : [`no ${per}`]) {
      if (!groups.has(key)) groups.set(key, [])
      groups.get(key)?.push(effect)
    }
  }
  if (unplaced.length === 0) return groups
  const withUnplaced = (group: Effect[]) => [...new Set([...group, ...unplaced])].sort((a, b) => a.seq - b.seq)
  return new Map([...groups].map(([key, group]) => [key, withUnplaced(group)]))
}

function overAmount(amount: Money | undefined, limit: Money): string | false {
  if (amount && amount.currency !== limit.currency) return `is not in the currency of the cap of ${formatMoney(limit)}`
  return amount !== undefined && amount.minor > limit.minor && `is over the cap of ${formatMoney(limit)}`
}

const numbers = (effects: Effect[]) => listed(effects.map(({ seq }) => `#${seq}`))

function overTotal(group: Effect[], total: Money): string | false {
  const sum = new Sum(total.currency)
  for (const effect of group) sum.add(effect)
  if (sum.unknown) return `${numbers(group)} may be over the cap of ${formatMoney(total)}`
  const all = (sum.foreign && amountOf(sum.foreign)) ?? sum
  const fault = overAmount(all, total)
  return fault && `${numbers(group)}: ${formatMoney(all)} in all ${fault}`
}

function overRate(group: Effect[], { count, within }: NonNullable<Cap['rate']>): string | false {
  const timeAt = (position: number) => Date.parse(group[position]?.at ?? '')
  const burst = group.findIndex((_, position) => timeAt(position + count) - timeAt(position) < within)
  return burst >= 0 && `${numbers(group.slice(burst, burst + count + 1))}: more than ${count} within ${within} ms`
}

function breachesOf({ total, count = Infinity, rate }: Cap, group: Effect[]): string[] {
  return [
    group.length > count && `${numbers(group)}: ${group.length} is over the cap of ${count}`,
    total && overTotal(group, total),
    rate && overRate(group, rate),
  ].filter((breach) => typeof breach === 'string')
}

function faultInAmount(effect: Effect, limit: Money): string | false {
  if (effect.outcome === 'replayed') return false
  const gap = amountGap(effect)
  return gap
    ? `may be over the cap of ${formatMoney(limit)}. ${explainDoubt(gap)}`
    : overAmount(amountOf(effect), limit)
}

export function capGate(cap: Cap, name: string, compile: Compile): Gate {
  const done = compile(cap.match, `${name}.match`, DONE)
  const tried = compile(cap.match, `${name}.match`, TRIED)
  const { amount } = cap
  if ((amount || cap.total) && !hasAmounts(done)) {
    throw new InputError(`${name}: A cap on money needs a matcher for refunds or payments.`)
  }
  return {
    name,
    breaches(effects) {
      const { possible, undecided, answers } = Tally.of(done, effects)
      const overall = [...groupsOf(possible, cap.per)].flatMap(([key, group]) =>
        breachesOf(cap, group).map((breach) => ({
          fault: printable(`${breach}${key && ` for ${key}`}.`),
          among: group,
        })),
      )
      const doubts = undecided
        .slice(0, overall.length > 0 ? 3 : 0)
        .map((effect) => cannotTell(effect, answers.get(effect)))
      const single = amount ? eachSelected(tried, effects, (effect) => faultInAmount(effect, amount)) : []
      return [...single, ...overall, ...ofTheRun(doubts)]
    },
  }
}
