import { decimalsOf, formatMoney } from '@sinkbox/core'
import { StripeError, ValidationError } from '../wire/errors.ts'

const MAXIMUM = 99_999_999
const MINIMUMS: Record<string, number> = { usd: 50, eur: 50, gbp: 30, jpy: 50 }

export function checkChargeable(amount: number, currency: string): void {
  const shown = (minor: number) => formatMoney({ minor, currency })
  if (amount <= 0) {
    const message =
      'The amount must be greater than or equal to the minimum charge amount allowed for your account and the currency set (https://docs.stripe.com/currencies#minimum-and-maximum-charge-amounts).'
    throw new ValidationError(message, { code: 'parameter_invalid_integer', param: 'amount' })
  }
  const minimum = MINIMUMS[currency] ?? 1
  if (amount < minimum) {
    throw new StripeError(400, `Amount must be at least ${shown(minimum)} ${currency.toUpperCase()}`, {
      code: 'amount_too_small',
    })
  }
  if (amount > MAXIMUM) {
    throw new StripeError(400, `Amount must be no more than ${shown(MAXIMUM)}`, {
      code: 'amount_too_large',
      param: 'amount',
    })
  }
  checkWholeUnits(amount, currency)
}

/** Card networks carry two decimals at most, and the krona has none. */
export function checkWholeUnits(amount: number, currency: string): void {
  const unit = currency === 'isk' ? 100 : decimalsOf(currency) === 3 ? 10 : 1
  if (amount % unit === 0) return
  throw new StripeError(400, `Amounts in ${currency.toUpperCase()} must be evenly divisible by ${unit}.`, {
    param: 'amount',
  })
}
