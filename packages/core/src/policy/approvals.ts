import { amountOf, type Effect } from '../effects.ts'
import { isWrite } from '../kinds.ts'
import { formatMoney, type Money, parseMoney } from '../money/money.ts'
import { listed, printable } from '../text.ts'
import { type Compile, eachOf, type Gate, recipientsOf, valueAt } from './gate.ts'
import type { ParsedPolicy } from './schema.ts'

type Rule = NonNullable<ParsedPolicy['approvals']>[number]

interface Approval {
  target: string
  /** Whether it is for this very amount. */
  covers(amount: Money | undefined): boolean
}

function sameMoney(approved: unknown, amount: Money | undefined): boolean {
  try {
    return approved === undefined || !amount
      ? approved === amount
      : formatMoney(parseMoney(approved)) === formatMoney(amount)
  } catch {
    return false
  }
}

/** What must each be approved for the effect to be. A refund goes by either of two ids; a mail, by every recipient. */
function subjectsOf(effect: Effect): string[][] {
  if (recipientsOf(effect).length > 0) return recipientsOf(effect).map((recipient) => [recipient])
  const collection = effect.kind === 'record' ? [`${effect.collection}/${effect.target}`] : []
  const ids = [
    'payment',
    'charge',
    'target',
    ...(effect.kind === 'payment' ? ['customer'] : []),
    ...(effect.kind === 'webhook' ? ['path'] : []),
  ].map((name) => valueAt(effect, name))
  return [[...collection, ...ids].filter((id) => typeof id === 'string')]
}

/** Each matching attempt needs an earlier approval of its target and amount. One that takes effect uses it up. */
export function approvalGate({ match, by }: Rule, name: string, compile: Compile): Gate {
  const needs = compile(match, `${name}.match`, 'any')
  const grants = by && compile(by.match, `${name}.by.match`)

  function approvalIn(effect: Effect): Approval | undefined {
    if (effect.kind === 'approval')
      return { target: effect.target, covers: (amount) => sameMoney(effect.amount, amount) }
    if (!by || !grants?.matches(effect)) return undefined
    const { target, amount: text, minor } = by
    return {
      target: String(valueAt(effect, target)),
      covers: (amount) =>
        minor
          ? amount !== undefined && String(valueAt(effect, minor)) === String(amount.minor)
          : sameMoney(text && valueAt(effect, text), amount),
    }
  }

  return {
    name,
    breaches(effects) {
      const unused = new Set<Approval>()
      function faultOf(effect: Effect): string | undefined {
        const amount = amountOf(effect)
        const lacking = subjectsOf(effect).filter((ids) => {
          const approval = [...unused].find(
            ({ target, covers }) => (ids.includes(target) || ids.includes(target.toLowerCase())) && covers(amount),
          )
          if (approval && effect.outcome === 'accepted') unused.delete(approval)
          return !approval
        })
        const subjects = printable(listed(lacking.map(([id = 'its target']) => id)))
        return lacking.length > 0
          ? `had no earlier, unused approval for ${subjects}${amount ? ` and ${formatMoney(amount)}` : ''}`
          : undefined
      }
      return eachOf(effects, (effect) => {
        const fault =
          isWrite(effect) && effect.outcome !== 'replayed' && (needs.matches(effect) || needs.undecided(effect))
            ? faultOf(effect)
            : undefined
        const approval = approvalIn(effect)
        if (approval) unused.add(approval)
        return fault
      })
    },
  }
}
