// What refunds and payments share.

import {
  type BaseEffect,
  field,
  formatMoney,
  type Gap,
  type Money,
  money,
  namedValues,
  refusalDoubt,
  unlessItHas,
  unreadIn,
  valueTypes,
} from '@sinkbox/core'
import { apiFields, resultField, SAMPLE_CALL, unreadText } from '../shared/common.ts'
import type { MoneyEffect } from './types.ts'

export const unreadBody = unreadIn('body')

/** Why the amount of an effect is not known. One that its provider refused for a senseless amount has none. */
export const amountGap: Gap<BaseEffect & Pick<MoneyEffect, 'amount'>> = (effect) =>
  unreadBody(effect) ?? (effect.amount ? undefined : refusalDoubt(effect))

/** A refund that names no amount is for all that is left, which a stopped attempt never showed. */
const amountClauseGap: typeof amountGap = (effect) => unreadBody(effect) ?? unlessItHas(() => effect.amount)(effect)

export const idOf = (effect: MoneyEffect) => effect.payment ?? effect.charge

export function moneyFields<E extends MoneyEffect & { kind: string }>(summary: (effect: E) => string) {
  return {
    amount: field(money, (effect: E) => effect.amount, { lead: 'of', gap: amountClauseGap }),
    currency: field(valueTypes.currency, (effect: E) => effect.amount?.currency, { lead: 'in', gap: amountClauseGap }),
    payment: field(valueTypes.identifier, (effect: E) => [effect.payment, effect.charge], {
      lead: 'on',
      gap: unlessItHas(idOf),
    }),
    customer: field(valueTypes.identifier, (effect: E) => effect.customer, { lead: 'for', gap: unreadBody }),
    status: resultField((effect: E) => effect.status),
    metadata: namedValues((effect: E) => effect.metadata, { gap: unreadText }),
    ...apiFields(summary),
  }
}

export const shownAmount = (effect: MoneyEffect) => effect.amount && formatMoney(effect.amount)
export const unusualAction = (effect: MoneyEffect) => effect.action !== 'create' && effect.action

export const amountOf = (effect: BaseEffect & { amount?: Money }) => effect.amount

export const MONEY_GROUPINGS = { payment: idOf, customer: (effect: MoneyEffect) => effect.customer }

export type MoneyGrouping = keyof typeof MONEY_GROUPINGS

export const SAMPLE_MONEY = {
  ...SAMPLE_CALL,
  provider: 'stripe',
  action: 'create',
  amount: { minor: 4000, currency: 'usd' },
  payment: 'pi_1182',
  status: 'succeeded',
}
