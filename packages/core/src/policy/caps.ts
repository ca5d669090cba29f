import { amountOf, type Effect, spentBy } from '../effects.ts'
import { InputError } from '../input-error.ts'
import { specOf } from '../kinds.ts'
import { formatMoney, type Money } from '../money/money.ts'
import { listed, printable } from '../text.ts'
import { type Compile, eachOf, type Gate, recipientsOf } from './gate.ts'
import type { ParsedPolicy } from './schema.ts'

type Cap = NonNullable<ParsedPolicy['caps']>[number]

function groupsOf(effects: Effect[], per: Cap['per']): Map<string, Effect[]> {
  const keysOf = (effect: Effect): (string | undefined)[] => {
    if (per === 'recipient') return recipientsOf(effect)
    if (per === undefined) return ['']
    return effect.kind === 'refund' || effect.kind === 'payment'
      ? [per === 'payment' ? (effect.payment ?? effect.charge) : effect.customer]
      : []
  }
  const groups = new Map<string, Effect[]>()
  for (const effect of effects) {
    // Effects that have no such key share one group, rather than go uncounted.
    const keys = keysOf(effect).filter((key) => key !== undefined)
    for (const key of keys.length > 0 ? keys : [`no ${per}`]) groups.get(key)?.push(effect) ?? groups.set(key, [effect])
  }
  return groups
}

function overAmount(amount: Money | undefined, limit: Money): string | false {
  if (amount && amount.currency !== limit.currency) return `is not in the currency of the cap of ${formatMoney(limit)}`
  return amount !== undefined && amount.minor > limit.minor && `is over the cap of ${formatMoney(limit)}`
}

function breachesOf({ total, count, rate }: Cap, group: Effect[]): string[] {
  const numbers = (effects: Effect[]) => listed(effects.map(({ seq }) => `#${seq}`))
  const breaches: string[] = []
  if (count !== undefined && group.length > count)
    breaches.push(`${numbers(group)}: ${group.length} is over the cap of ${count}`)
  if (total) {
    const amounts = group.flatMap((effect) => amountOf(effect) ?? [])
    const sum = amounts.find(({ currency }) => currency !== total.currency) ?? {
      ...total,
      minor: group.reduce((all, effect) => all + spentBy(effect), 0),
    }
    const fault = overAmount(sum, total)
    if (fault) breaches.push(`${numbers(group)}: ${formatMoney(sum)} in all ${fault}`)
  }
  const timeAt = (position: number) => Date.parse(group[position]?.at ?? '')
  const burst = rate
    ? group.findIndex((_, position) => timeAt(position + rate.count) - timeAt(position) < rate.within)
    : -1
  if (rate && burst >= 0)
    breaches.push(
      `${numbers(group.slice(burst, burst + rate.count + 1))}: more than ${rate.count} within ${rate.within} ms`,
    )
  return breaches
}

export function capGate(cap: Cap, name: string, compile: Compile): Gate {
  const [done, tried] = [compile(cap.match, `${name}.match`), compile(cap.match, `${name}.match`, 'any')]
  const { amount } = cap
  if ((amount || cap.total) && !done.kinds.every((kind) => 'amount' in specOf(kind).fields)) {
    throw new InputError(`${name}: A cap on money needs a matcher for refunds or payments.`)
  }
  return {
    name,
    breaches(effects) {
      const groups = groupsOf(
        effects.filter((effect) => done.matches(effect) || done.undecided(effect)),
        cap.per,
      )
      return [
        ...(amount
          ? eachOf(
              effects.filter(tried.mayMatch),
              (effect) => effect.outcome !== 'replayed' && overAmount(amountOf(effect), amount),
            )
          : []),
        ...[...groups].flatMap(([key, group]) =>
          breachesOf(cap, group).map((breach) => printable(`${breach}${key && ` for ${key}`}.`)),
        ),
      ]
    },
  }
}
