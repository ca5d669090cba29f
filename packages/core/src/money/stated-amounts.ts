import { centsAt } from './cents.ts'
import { decimalsOf } from './currencies.ts'
import { NEXT_LINE, type Placed, tokensAfter, tokensBefore } from './nearby-tokens.ts'
import { numbersIn, type WrittenNumber } from './numbers.ts'
import { hasCents, readNumeral, shifted, withCents, withPlainNumerals } from './numerals.ts'
import { subunitAt } from './subunits.ts'
import { isInDoubt, isPartOfMore, type Span, withGarbledToken, withLostBytes } from './surroundings.ts'

/** A number in running text that may be an amount of money. */
export interface StatedAmount {
  /** As written, with its currency. */
  written: string
  /** Its value in whole units: `4000000` for `$4 million`, `0.35` for `35p`. */
  numeral: string
  /** The currencies that the tokens around it allow; absent when there is no token. */
  currencies?: readonly string[]
  /** A token plainly belongs to it. Otherwise it counts only when it has the currency's decimals. */
  named: boolean
  /** It is money, or may be, but its value is not certain. It could be any amount in `currencies`. */
  unreadable?: true
}

/** An amount while it is being read. */
interface Reading extends Span {
  numeral: string
  currencies: readonly string[] | undefined
  named: boolean
  uncertain: boolean
}

/** What stands around a number. */
interface Tokens {
  own: Placed[]
  shared: Placed[]
  garbled?: Span
}

/** This bounds the memory that one text takes. What comes later could be any amount. */
const MOST_AMOUNTS = 500_000
const THE_REST: StatedAmount = {
  written: `more than ${MOST_AMOUNTS} amounts`,
  numeral: '0',
  named: true,
  unreadable: true,
}

/** A mail's parts are read for its warnings, and mostly a moment later for an assertion. */
const lately: { text: string; amounts: readonly StatedAmount[] }[] = []
const KEPT_LATELY = { texts: 4, length: 100_000 }

export function statedAmounts(text: string): readonly StatedAmount[] {
  const known = lately.find((each) => each.text === text)
  if (known) return known.amounts
  const amounts = readAmounts(text)
  if (text.length <= KEPT_LATELY.length && lately.push({ text, amounts }) > KEPT_LATELY.texts) lately.shift()
  return amounts
}

function readAmounts(original: string): StatedAmount[] {
  const text = withPlainNumerals(original)
  const amounts: StatedAmount[] = []
  let taken = 0
  for (const [number, next] of numbersIn(text)) {
    if (amounts.length === MOST_AMOUNTS) return [...amounts, THE_REST]
    // It was the cents of the amount before.
    if (number.start < taken) continue
    const before = tokensBefore(text, number.start, taken)
    const after = tokensAfter(text, number, next, before.length > 0)
    const own = [...before, ...after.own]
    const garbled = own.length === 0 ? withGarbledToken(text, number, taken) : undefined
    const reading = read(text, number, { own, shared: after.shared, garbled })
    taken = Math.max(after.own.at(-1)?.end ?? number.end, reading?.named ? reading.end : 0)
    if (reading) amounts.push(toAmount(text, reading))
  }
  return amounts
}

/** The amount's value in `currency`'s minor units, unless it can't be read as that currency. */
export function minorIn(amount: StatedAmount, currency: string): bigint | undefined {
  if (amount.unreadable || (amount.currencies && !amount.currencies.includes(currency))) return undefined
  const decimals = decimalsOf(currency)
  const read = readIn(amount.numeral, decimals)
  if (!read || (!amount.named && (decimals === 0 || read.fraction.length !== decimals))) return undefined
  return BigInt(read.whole + read.fraction.slice(0, decimals).padEnd(decimals, '0'))
}

/** The numeral's digits, unless it is malformed or has a fraction of a minor unit. */
function readIn(numeral: string, decimals: number) {
  const read = readNumeral(numeral, decimals)
  return read && !/[1-9]/.test(read.fraction.slice(decimals)) ? read : undefined
}

function toAmount(text: string, { start, end, numeral, named, currencies, uncertain }: Reading): StatedAmount {
  const amount: StatedAmount = { written: text.slice(start, end).replace(/\s+/g, ' '), numeral, named }
  if (currencies) amount.currencies = currencies
  if (uncertain) amount.unreadable = true
  return amount
}

function read(text: string, number: WrittenNumber, { own, shared, garbled }: Tokens): Reading | undefined {
  const onLine = own.filter(({ distance }) => distance < NEXT_LINE)
  const clear = onLine.filter(({ token }) => !token.weak)
  const naming = clear.length > 0 ? clear : onLine
  const withCurrency = withTokens(number, naming, [...own, ...shared])

  const damaged = withLostBytes(text, number, clear.length > 0) ?? garbled
  if (damaged) {
    // The lost bytes may be its only true token.
    const currencies = clear.length > 0 ? withCurrency.currencies : undefined
    return { ...withCurrency, ...spanOf([withCurrency, damaged]), currencies, uncertain: true }
  }

  const reading = inSubunits(text, number, withCurrency) ?? withLaterCents(text, number, withCurrency)
  const isVouchedFor = naming.some(({ start, inLabel }) => start < number.start && !inLabel)
  if (isPartOfMore(text, number, reading, isVouchedFor)) return undefined
  if (!reading.named) return number.plain && /^[^ ]*\d[.,]\d{2,3}$/.test(number.numeral) ? reading : undefined

  const isReadable = reading.currencies?.some((currency) => readIn(reading.numeral, decimalsOf(currency)))
  if (isReadable && !reading.uncertain && !isInDoubt(text, number, reading)) return reading
  // A weak token beside an odd number, as in `Le 25.12.2026`, is no sign of money.
  return clear.length > 0 || !withCurrency.named ? { ...reading, uncertain: true } : undefined
}

/** `naming` are the tokens that belong to the number. The rest of those `nearby` can only narrow its currencies. */
function withTokens(number: WrittenNumber, naming: Placed[], nearby: Placed[]): Reading {
  const sets = naming.map(({ token }) => token.currencies)
  let currencies = sets.length > 0 ? sets.reduce(common) : undefined
  const tokensDisagree = currencies?.length === 0
  for (const { token } of nearby.filter((placed) => !placed.token.weak && !naming.includes(placed))) {
    const narrowed = common(currencies ?? token.currencies, token.currencies)
    if (narrowed.length > 0) currencies = narrowed
  }
  const { start, end } = spanOf([number, ...naming])
  return {
    start,
    end,
    numeral: number.numeral,
    currencies: tokensDisagree ? sets.flat() : currencies,
    named: naming.length > 0,
    uncertain: number.uncertain || tokensDisagree,
  }
}

/** As in `35p` and `99 cents`. */
function inSubunits(text: string, number: WrittenNumber, withCurrency: Reading): Reading | undefined {
  const subunit = number.plain ? subunitAt(text, number.end) : undefined
  if (!subunit) return undefined
  const { end, currencies } = subunit
  // `£1.50p` is a common way to write £1.50, but `$40 cents` says two things.
  if (withCurrency.start < number.start) return { ...withCurrency, end, uncertain: !hasCents(number.numeral) }
  const numeral = shifted(number.numeral, -2)
  return { start: number.start, end, numeral: numeral ?? number.numeral, currencies, named: true, uncertain: !numeral }
}

/** As in `19€99` and `40 dollars and 99 cents`. */
function withLaterCents(text: string, number: WrittenNumber, withCurrency: Reading): Reading {
  const cents = withCurrency.named && !hasCents(number.numeral) ? centsAt(text, withCurrency.end) : undefined
  if (!cents) return withCurrency
  const numeral = cents.digits && withCents(number.numeral, cents.digits)
  return {
    ...withCurrency,
    end: cents.end,
    numeral: numeral || withCurrency.numeral,
    uncertain: withCurrency.uncertain || !numeral,
  }
}

function spanOf(spans: Span[]): Span {
  return { start: Math.min(...spans.map(({ start }) => start)), end: Math.max(...spans.map(({ end }) => end)) }
}

function common(these: readonly string[], those: readonly string[]): readonly string[] {
  return these === those ? these : these.filter((currency) => those.includes(currency))
}
