import { refusalDoubt, unlessItHas, unreadIn } from '../effect/unread.ts'
import type { BaseEffect, MoneyEffect, PaymentEffect, RefundEffect } from '../effects.ts'
import { money } from '../match/amounts.ts'
import { field, type Gap, namedValues } from '../match/fields.ts'
import type { PaymentClauses, RefundClauses } from '../match/types.ts'
import * as types from '../match/value-types.ts'
import { formatMoney } from '../money/money.ts'
import { apiFields, joined, plainCall, resultField, subject, unreadText } from './common.ts'
import type { KindSpec } from './kind.ts'

const unreadBody = unreadIn('body')

/** Why the amount of an effect is not known. One that its provider refused for a senseless amount has none. */
export const amountGap: Gap<BaseEffect & Pick<MoneyEffect, 'amount'>> = (effect) =>
  unreadBody(effect) ?? (effect.amount ? undefined : refusalDoubt(effect))

/** A refund that names no amount is for all that is left, which a stopped attempt never showed. */
const amountClauseGap: typeof amountGap = (effect) => unreadBody(effect) ?? unlessItHas(() => effect.amount)(effect)

const idOf = (effect: MoneyEffect) => effect.payment ?? effect.charge

function moneyFields<E extends MoneyEffect>(summary: (effect: E) => string) {
  return {
    amount: field(money, (effect: E) => effect.amount, { lead: 'of', gap: amountClauseGap }),
    currency: field(types.currency, (effect: E) => effect.amount?.currency, { lead: 'in', gap: amountClauseGap }),
    payment: field(types.identifier, (effect: E) => [effect.payment, effect.charge], {
      lead: 'on',
      gap: unlessItHas(idOf),
    }),
    customer: field(types.identifier, (effect: E) => effect.customer, { lead: 'for', gap: unreadBody }),
    status: resultField((effect: E) => effect.status),
    metadata: namedValues((effect: E) => effect.metadata, { gap: unreadText }),
    ...apiFields(summary),
  }
}

const shownAmount = (effect: MoneyEffect) => effect.amount && formatMoney(effect.amount)
const unusualAction = (effect: MoneyEffect) => effect.action !== 'create' && effect.action

const refundSummary = (effect: RefundEffect) =>
  joined(unusualAction(effect), shownAmount(effect), 'of', idOf(effect) ?? '(no payment)')

export const refund: KindSpec<RefundEffect, keyof RefundClauses> = {
  noun: 'refund',
  fields: {
    ...moneyFields(refundSummary),
    reason: field(types.identifier, (effect) => effect.reason, { gap: unreadBody }),
  },
  choices: {
    action: ['create', 'update', 'cancel', 'settle'],
    status: ['pending', 'succeeded', 'failed', 'canceled', 'requires_action'],
    reason: ['duplicate', 'fraudulent', 'requested_by_customer'],
  },
  mainActions: ['create'],
  laterActions: ['settle'],
  summary: refundSummary,

  subjects: ({ payment, charge, target }) => [subject(charge ?? payment ?? '', payment, charge, target)],
  act: (effect) =>
    effect.action === 'create'
      ? { does: 'refund', amount: shownAmount(effect) }
      : { ...plainCall.act(effect), target: effect.target },
  actGap: amountGap,
  volatile: ['response'],
}

const paymentSummary = (effect: PaymentEffect) => joined(unusualAction(effect), shownAmount(effect), idOf(effect))

/** A charge, an intent and its confirmation are all ways to take money from a customer. */
const isCharging = ({ action }: PaymentEffect) => action === 'create' || action === 'confirm'

export const payment: KindSpec<PaymentEffect, keyof PaymentClauses> = {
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
