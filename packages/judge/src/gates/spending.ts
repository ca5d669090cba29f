// What a run's calls to models took, in tokens and in money.
import { counted, decimalsOf, formatMoney, type Money, own, quote } from '@sinkbox/core'
import { type Effect, possibleKindsOf, specOf, type TokenUsage, tokensIn } from '@sinkbox/kinds'
import type { Breach } from './gate.ts'
import type { ParsedPolicy } from './schema.ts'

type Prices = NonNullable<ParsedPolicy['prices']>

export interface Spending {
  calls: number
  /** Of the calls whose usage is known. */
  tokens: number
  /** In whole units of the prices' currency, of the calls whose cost is known. */
  cost: number
  withoutUsage: Breach[]
  withoutPrice: Breach[]
}

/** Nothing, if a price that it needs is missing. A token that is read from the cache costs no more than another. */
function costOf(usage: TokenUsage, price: Prices[string] | undefined): number | undefined {
  if (tokensIn(usage) === 0) return 0
  if (!price || (usage.cacheWrite > 0 && price.cacheWrite === undefined)) return undefined
  const { input, output, cacheRead = input, cacheWrite = 0 } = price
  return (
    (usage.input * input + usage.cacheRead * cacheRead + usage.cacheWrite * cacheWrite + usage.output * output) / 1e6
  )
}

export function spendingOf(effects: readonly Effect[], prices: Prices = {}): Spending {
  const total: Spending = { calls: 0, tokens: 0, cost: 0, withoutUsage: [], withoutPrice: [] }
  for (const effect of effects) {
    const maySpend = possibleKindsOf(effect).some((kind) => specOf(kind).spending)
    const spent = specOf(effect.kind).spending?.(effect)
    if (!spent && !maySpend) continue
    total.calls++
    if (!spent?.usage) {
      const why = effect.unread?.result ?? effect.unread?.body ?? 'Sinkbox does not read the answers of that route.'
      total.withoutUsage.push({ effect, fault: `may be over the budget, since its usage is unknown. ${why}` })
      continue
    }
    total.tokens += tokensIn(spent.usage)
    const price = own(prices, spent.model)
    const cost = costOf(spent.usage, price)
    total.cost += cost ?? 0
    if (cost !== undefined) continue
    const lacking = `${price ? 'cacheWrite' : 'entry'} for ${quote(spent.model)}`
    total.withoutPrice.push({ effect, fault: `may be over the budget, since "prices" has no ${lacking}` })
  }
  return total
}

/** `0.0123 USD`, since a call mostly costs less than the smallest coin. */
export const costText = (cost: number, currency = 'usd') =>
  `${cost > 0 && cost < 0.0001 ? cost.toFixed(7) : cost.toFixed(4)} ${currency.toUpperCase()}`

export function spendingBreaches(spending: Spending, { tokens, cost }: { tokens?: number; cost?: Money }): Breach[] {
  if (tokens === undefined && cost === undefined) return []
  if (spending.calls === 0)
    return [{ fault: 'Sinkbox saw no call to a model, so it cannot tell what was spent. Map the API in "hosts".' }]
  // Rounded, so that a sum of fractions which is exactly the budget is not over it.
  const isOverCost = cost && Number((spending.cost * 10 ** decimalsOf(cost.currency)).toFixed(6)) > Number(cost.minor)
  const faults = [
    spending.tokens > (tokens ?? Infinity) && `${counted(spending.tokens, 'token')} is over the budget of ${tokens}.`,
    isOverCost && `${costText(spending.cost, cost.currency)} is over the budget of ${formatMoney(cost)}.`,
  ]
  return [
    ...faults.flatMap((fault) => (fault ? { fault } : [])),
    ...spending.withoutUsage,
    ...(cost ? spending.withoutPrice : []),
  ]
}
