import { by, joined, plainCall, subject } from '../shared/common.ts'
import type { KindSpec } from '../shared/kind.ts'
import { amountGap, idOf, MONEY_GROUPINGS, moneyFields, SAMPLE_MONEY, shownAmount, unusualAction } from './money.ts'
import type { PaymentClauses, PaymentEffect } from './types.ts'

const paymentSummary = (effect: PaymentEffect) => joined(unusualAction(effect), shownAmount(effect), idOf(effect))

/** A charge, an intent and its confirmation are all ways to take money from a customer. */
const isCharging = ({ action }: PaymentEffect) => action === 'create' || action === 'confirm'

export const payment: KindSpec<PaymentEffect, PaymentClauses> = {
  noun: 'payment',
  fields: moneyFields(paymentSummary),
  choices: {
    action: ['create', 'update', 'confirm', 'capture', 'cancel', 'authenticate'],
    // biome-ignore format: one line reads better than nine
    status: ['requires_payment_method', 'requires_confirmation', 'requires_action', 'requires_capture', 'processing', 'succeeded', 'canceled', 'failed'],
  },
  mainActions: ['create', 'confirm', 'capture'],
  laterActions: ['authenticate'],
  summary: paymentSummary,
  identifying: (effect) => ({ amount: shownAmount(effect), status: effect.status }),
  transcript: plainCall.transcript,
  undo(effect) {
    if (effect.action === 'update' || effect.action === 'cancel') return plainCall.undo(effect)
    const id = idOf(effect)
    return by(
      effect.status === 'succeeded' ? `Refund ${id}. The fee is not returned.` : `Cancel ${id}, if it is still open.`,
    )
  },
  groupings: MONEY_GROUPINGS,
  refusedStatus: 'failed',
  sample: { ...SAMPLE_MONEY, kind: 'payment', path: '/v1/payment_intents' },

  subjects(effect) {
    const { payment, charge, target, customer } = effect
    const id = isCharging(effect) ? customer : idOf(effect)
    return [subject(id ?? '', payment, charge, target, customer)]
  },
  act: (effect) => (isCharging(effect) ? { does: 'charge', amount: shownAmount(effect) } : plainCall.act(effect)),
  actGap: (effect) => (isCharging(effect) ? amountGap(effect) : undefined),
  stepOf: idOf,
  volatile: ['response'],
}
