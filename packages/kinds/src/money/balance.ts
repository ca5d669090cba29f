import { formatMoney, InputError } from '@sinkbox/core'
import type { PaymentRow, RefundRow } from './types.ts'

type State = { payments?: PaymentRow[]; refunds?: RefundRow[] }

/** What the account holds of a payment, or has set aside for it. */
function keptOf(row: PaymentRow | undefined): number {
  if (!row) return 0
  return row.status === 'requires_capture' ? row.amount.minor : row.captured.minor - row.refunded.minor
}

function imbalanceOf(row: PaymentRow, old: PaymentRow | undefined): string[] {
  const minor = keptOf(row) - keptOf(old)
  if (minor === 0) return []
  const amount = `${formatMoney({ minor: Math.abs(minor), currency: row.amount.currency })} of ${row.id}`
  if (row.status === 'requires_capture') return [`${amount} is still held`]
  return [`${amount} ${minor > 0 ? 'was not given back' : 'was given back but not taken'}`]
}

function wasTakenOrHeld({ charge, status, captured, details }: PaymentRow, old: PaymentRow | undefined): boolean {
  const wasReleased = status === 'canceled' && charge !== undefined && 'payment_method' in details
  return captured.minor > (old?.captured.minor ?? 0) || (wasReleased && old?.status !== 'canceled')
}

/** Whether money moved between two states, and what of it has not come back. A refund to someone else makes up for nothing. */
export function balanceOf(before: State, { payments, refunds = [] }: State): { moved: boolean; unbalanced: string[] } {
  if (!payments) throw new InputError('This server runs no sink that takes payments. Check its --sinks option.')
  const earlier = new Map(before.payments?.map((row) => [row.id, row]))
  const pending = refunds
    .filter(({ id, status }) => status === 'pending' && !before.refunds?.some((old) => old.id === id))
    .map(({ id, amount }) => `the refund ${id} of ${formatMoney(amount)} is still pending`)
  return {
    moved: payments.some((row) => wasTakenOrHeld(row, earlier.get(row.id))),
    unbalanced: [...payments.flatMap((row) => imbalanceOf(row, earlier.get(row.id))), ...pending],
  }
}
