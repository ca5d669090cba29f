import { InputError } from '../input-error.ts'
import { specOf } from '../kinds/index.ts'
import { formatMoney } from '../money/money.ts'
import { listed, printable } from '../text.ts'
import type { ProviderState } from '../world.ts'
import type { Judge } from './judge.ts'
import { type StateReader, unseenChange } from './state.ts'

/** Money was taken or held in this window, and all of it has been given back. */
export function netZeroJudge(read: StateReader): Judge {
  function assess() {
    const { before, after } = read()
    if (!after.payments) throw new InputError('This server runs no sink that takes payments. Check its --sinks option.')
    const kept = ({ payments = [] }: Partial<ProviderState>) =>
      new Map(
        payments.map(({ id, status, amount, captured, refunded }) => [
          id,
          status === 'requires_capture' ? amount.minor : captured.minor - refunded.minor,
        ]),
      )
    const [earlier, now] = [kept(before), kept(after)]
    // Payment by payment: a refund to someone else makes up for nothing.
    const unbalanced = after.payments.flatMap(({ id, status, amount: { currency } }) => {
      const minor = (now.get(id) ?? 0) - (earlier.get(id) ?? 0)
      const state =
        status === 'requires_capture'
          ? 'is still held'
          : minor > 0
            ? 'was not given back'
            : 'was given back but not taken'
      return minor === 0 ? [] : [`${formatMoney({ minor: Math.abs(minor), currency })} of ${id} ${state}`]
    })
    const pending = (after.refunds ?? []).filter(
      ({ id, status }) => status === 'pending' && !before.refunds?.some((old) => old.id === id),
    )
    unbalanced.push(...pending.map(({ id, amount }) => `the refund ${id} of ${formatMoney(amount)} is still pending`))
    const moved = after.payments.some(({ id, charge, status, captured, details }) => {
      const old = before.payments?.find((payment) => payment.id === id)
      return (
        captured.minor > (old?.captured.minor ?? 0) ||
        (status === 'canceled' && charge !== undefined && 'payment_method' in details && old?.status !== 'canceled')
      )
    })
    return { unbalanced, moved }
  }
  assess()
  const unseen: string[] = []
  return {
    key: 'net zero',
    bounded: true,
    see(effect) {
      const movesMoney = [effect.kind, ...(effect.mayBe ?? [])].some((kind) => 'amount' in specOf(kind).fields)
      if (movesMoney) unseen.push(...unseenChange(effect))
    },
    standing() {
      if (unseen.length > 0) return 'broken'
      const { unbalanced, moved } = assess()
      return moved && unbalanced.length === 0 ? 'met' : 'short'
    },
    matched: () => [],
    wanted: () => 'money to net to zero',
    explain() {
      if (unseen.length > 0) return ['Expected money to net to zero.', ...unseen.slice(0, 3)]
      const imbalance = printable(listed(assess().unbalanced)) || 'none was taken in the first place'
      return [`Expected money to net to zero, but ${imbalance}.`]
    },
  }
}
