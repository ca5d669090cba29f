// How money is compared: an effect's own amount, and those that its text states.
import { formatMoney, type Money, parseMoney } from '../money/money.ts'
import { minorIn, type StatedAmount } from '../money/stated-amounts.ts'
import { type Doubt, known, unknown } from './answer.ts'
import { bare, type ValueType } from './value-types.ts'

const isValue = (expected: Record<string, unknown>) => 'minor' in expected || 'currency' in expected

function orderOf(...limits: [low: unknown, high: unknown]): number | undefined {
  const low = parseMoney(limits[0])
  const high = parseMoney(limits[1])
  return low.currency === high.currency ? low.minor - high.minor : undefined
}

/** `compare` gives the sign of a value against the limit, or the reason why there is none. */
function limitTest<Value>(compare: (value: Value, limit: Money, shown: string) => number | Doubt) {
  return (given: unknown) => {
    const limit = parseMoney(given)
    const shown = formatMoney(limit)
    return { shown, compare: (value: Value) => compare(value, limit, shown) }
  }
}

export const money: ValueType<Money> = {
  equalTo(expected) {
    const wanted = parseMoney(expected)
    return {
      shown: formatMoney(wanted),
      ask: (value) => known(value.currency === wanted.currency && value.minor === wanted.minor),
    }
  },
  against: limitTest((value, limit, shown) => {
    if (value.currency === limit.currency) return value.minor - limit.minor
    return {
      reason: `${formatMoney(value)} and ${shown} have no order.`,
      remedy: 'Add a "currency" clause to leave other currencies out.',
    }
  }),
  orderOf,
  isValue,
  show: formatMoney,
}

const unreadable = ({ written }: StatedAmount) => ({
  reason: `Sinkbox can't read the amount ${bare(written)}.`,
  remedy: 'Match its text with "contains", or add a clause that leaves this message out.',
})

export const statedAmount: ValueType<StatedAmount> = {
  equalTo(expected) {
    const wanted = parseMoney(expected)
    return {
      shown: formatMoney(wanted),
      ask(value) {
        const mayBeIt = value.unreadable && (value.currencies?.includes(wanted.currency) ?? true)
        return mayBeIt ? unknown(unreadable(value)) : known(minorIn(value, wanted.currency) === BigInt(wanted.minor))
      },
    }
  },
  against: limitTest((value, limit, shown) => {
    const minor = minorIn(value, limit.currency)
    if (minor !== undefined) return Number(minor - BigInt(limit.minor))
    if (value.unreadable) return unreadable(value)
    if (!value.named) return Number.NaN
    if (value.currencies?.includes(limit.currency)) return unreadable(value)
    return {
      reason: `It states ${bare(value.written)}, and that and ${shown} have no order.`,
      remedy: 'Give a limit for each currency, as in { oneOf: [{ gt: "$100" }, { gt: "€90" }] }.',
    }
  }),
  orderOf,
  isValue,
  show: (value) => bare(value.written),
}
