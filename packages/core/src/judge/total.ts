import { amountOf, type Effect, spentBy } from '../effects.ts'
import { InputError } from '../input-error.ts'
import { specOf } from '../kinds.ts'
import type { CompiledMatcher } from '../match/compile.ts'
import { formatMoney, type Money } from '../money/money.ts'
import type { Judge } from './judge.ts'
import { mention, table } from './timeline.ts'

/** The amounts of the matching effects add up to no more than `max`. */
export function totalJudge(matcher: CompiledMatcher, max: Money): Judge {
  if (!matcher.kinds.every((kind) => 'amount' in specOf(kind).fields)) {
    throw new InputError('A total needs a matcher whose effects have amounts: refunds or payments.')
  }
  const matched: Effect[] = []
  let total = 0
  let foreign: Effect | undefined
  const wanted = () => `at most ${formatMoney(max)} in ${matcher.describe(2)}`
  return {
    key: `total ${matcher.key}`,
    bounded: true,
    lookups: matcher.lookups,
    see(effect) {
      if (!matcher.matches(effect) && !matcher.undecided(effect)) return
      matched.push(effect)
      const amount = amountOf(effect)
      if (amount && amount.currency !== max.currency) foreign ??= effect
      else total += spentBy(effect)
    },
    standing: () => (foreign || total > max.minor ? 'broken' : 'met'),
    matched: () => matched,
    wanted,
    explain() {
      const found = foreign
        ? `but ${mention(foreign)} is in another currency. Add a "currency" clause to leave it out.`
        : `found ${formatMoney({ minor: total, currency: max.currency })}.`
      return [`Expected ${wanted()}, ${found}`, `Matching:\n${table(matched)}`]
    },
  }
}
