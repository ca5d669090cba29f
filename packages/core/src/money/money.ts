import { InputError } from '../input/input-error.ts'
import { unknownName } from '../text/suggest.ts'
import { foldText, quote } from '../text/text.ts'
import { isPlainObject, showJson } from '../values/json.ts'
import { CURRENCIES, decimalsOf, isCurrency } from './currencies.ts'
import { withPlainNumerals } from './numerals.ts'
import { minorIn, statedAmounts } from './stated-amounts.ts'

/** An exact amount: `{ minor: 4000, currency: 'usd' }` is $40.00. */
export interface Money {
  minor: number
  /** A lower-case ISO 4217 code. */
  currency: string
}

/** Money as people write it (`'$40.00'`, `'EUR 40.00'`), or exact. Never a bare number. */
export type MoneyInput = string | Money

/** The currency that each symbol means when nothing else is said. */
const SYMBOLS: Record<string, string> = { usd: '$', eur: '€', gbp: '£', jpy: '¥', inr: '₹' }

const HOW = "Write it like '$40.00' or 'EUR 40.00', or as { minor: 4000, currency: 'usd' }."

export function parseMoney(input: unknown): Money {
  if (typeof input === 'string') return fromText(input)
  if (isPlainObject(input)) return fromObject(input)
  if (typeof input === 'number') {
    throw new InputError(`${input} is a bare number, which could mean dollars or cents. ${HOW}`)
  }
  throw new InputError(`${showJson(input)} is not an amount of money. ${HOW}`)
}

export function parseCurrency(input: unknown): string {
  const currency = String(input).trim().toLowerCase()
  if (isCurrency(currency)) return currency
  throw new InputError(`Unknown currency ${quote(String(input))}. Give an ISO 4217 code, such as "usd".`)
}

export function formatMoney({ minor, currency }: Money): string {
  const decimals = decimalsOf(currency)
  const digits = String(Math.abs(minor)).padStart(decimals + 1, '0')
  const whole = digits.slice(0, digits.length - decimals).replace(/\B(?=(\d{3})+$)/g, ',')
  const number = decimals > 0 ? `${whole}.${digits.slice(-decimals)}` : whole
  return `${minor < 0 ? '-' : ''}${SYMBOLS[currency] ?? `${currency.toUpperCase()} `}${number}`
}

function fromObject(input: Record<string, unknown>): Money {
  const stray = Object.keys(input).find((key) => key !== 'minor' && key !== 'currency')
  if (stray !== undefined) throw new InputError(unknownName('money field', stray, ['minor', 'currency']))
  const { minor, currency } = input
  if (typeof minor !== 'number' || !Number.isSafeInteger(minor) || minor < 0) {
    throw new InputError(`"minor" must be a whole number of cents, zero or more. ${HOW}`)
  }
  if (currency === undefined) throw new InputError(`"currency" is missing. ${HOW}`)
  return { minor, currency: parseCurrency(currency) }
}

function fromText(input: string): Money {
  const text = foldText(withPlainNumerals(input))
    .trim()
    .replace(/^[a-z]{3}\b|\b[a-z]{3}$/i, upperCaseCode)
  const [amount] = statedAmounts(text)
  if (!amount?.currencies || amount.written !== text) {
    const problem = /^[\d.,' ]+$/.test(text) ? 'has no currency' : 'is not an amount of money'
    throw new InputError(`${quote(input)} ${problem}. ${HOW}`)
  }
  if (text.includes('-')) throw new InputError(`${quote(input)} has a sign. Amounts here are never negative.`)
  const { currencies } = amount
  const [currency, rival] = currencies.length === 1 ? currencies : currencies.filter((each) => each in SYMBOLS)
  if (!currency || rival)
    throw new InputError(`${quote(input)} does not name one currency. Give its code, as in 'SEK 40.00'.`)

  const code = currency.toUpperCase()
  const decimals = decimalsOf(currency)
  if ((decimals === 3 ? /^[1-9]\d{0,2},\d{3}$/ : /^[1-9]\d{0,2}\.\d{3}$/).test(amount.numeral)) {
    throw new InputError(`${quote(input)} is ambiguous. Write it with no thousands separator and a point for decimals.`)
  }
  const minor = minorIn(amount, currency)
  // A value in doubt, unlike a numeral that doesn't suit the currency, reads well once the doubt is set aside.
  if (minor === undefined && minorIn({ ...amount, unreadable: undefined }, currency) !== undefined) {
    throw new InputError(`${quote(input)} is ambiguous. ${HOW}`)
  }
  if (minor === undefined) throw new InputError(`${quote(input)} is not a number with ${code}'s ${decimals} decimals.`)
  if (minor > Number.MAX_SAFE_INTEGER) throw new InputError(`${quote(input)} is too large.`)
  return { minor: Number(minor), currency }
}

function upperCaseCode(word: string): string {
  return word.toLowerCase() in CURRENCIES ? word.toUpperCase() : word
}
