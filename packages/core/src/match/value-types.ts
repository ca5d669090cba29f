import { InputError } from '../input-error.ts'
import { compareDecimals, ExactNumber, showJson } from '../json.ts'
import { formatMoney, type Money, parseCurrency, parseMoney } from '../money/money.ts'
import { minorIn, type StatedAmount } from '../money/stated-amounts.ts'
import { unknownName } from '../suggest.ts'
import { clip, comparableAddress, foldText, printable, quote, withoutInvisible } from '../text.ts'

export interface Test<Value> {
  /** What is asked for, in words. */
  shown: string
  passes(value: Value): boolean
}

/** A test that a value passes only if `keyOf` gives `key` for it. */
export interface Equality<Value> extends Test<Value> {
  keyed?: { key: string; keyOf(value: Value): string }
}

/** How the values of one sort of field are compared. Each method throws an InputError on a senseless operand. */
export interface ValueType<Value> {
  equalTo(expected: unknown): Equality<Value>
  /** For `equals`, where that is stricter than giving the value. */
  identicalTo?(expected: unknown): Test<Value>
  /** For `gt` and its like. `compare` is undefined for a value that has no order against the limit. */
  against?(limit: unknown): { shown: string; compare(value: Value): number | undefined }
  /** For `matches` and `contains`. */
  asText?(value: Value): string | undefined
  /** Letter case means nothing in these values. */
  caseless?: boolean
  /** Tells an object that is a value from an object of operators. */
  isValue?(expected: Record<string, unknown>): boolean
  show(value: Value): string
}

export function expectText(expected: unknown): string {
  if (typeof expected !== 'string') throw new InputError(`Expected text, but got ${showJson(expected)}.`)
  return expected
}

export function againstNumber(limit: unknown) {
  if (typeof limit !== 'number' && !(limit instanceof ExactNumber)) {
    throw new InputError(`Expected a number, but got ${showJson(limit)}.`)
  }
  return { shown: String(limit), compare: (value: unknown) => compareDecimals(String(value), String(limit)) }
}

const bare = (value: string) => printable(clip(value))

/** Text that is equal once both sides are normalised. `check` throws for a value that nothing could have. */
function normalised(normalise: (text: string) => string, check?: (text: string) => void): ValueType<string> {
  return {
    equalTo(expected) {
      const written = expectText(expected)
      check?.(written)
      const wanted = normalise(written)
      return {
        shown: bare(written),
        passes: (value) => normalise(value) === wanted,
        keyed: { key: wanted, keyOf: normalise },
      }
    },
    asText: (value) => value,
    show: bare,
  }
}

export const identifier = normalised((text) => text)

export const method: ValueType<string> = { ...normalised((text) => text.toUpperCase()), caseless: true }

export const currency = normalised((text) => text.toLowerCase(), parseCurrency)

export const address: ValueType<string> = {
  ...normalised(comparableAddress, (text) => {
    if (/^[^\s<>,@]+@[^\s<>,@]+$/.test(text)) return
    throw new InputError(`${quote(text)} is not one whole address. For a part of one, use { contains: … }.`)
  }),
  caseless: true,
}

/** A number with no country code is a US one, as it is to Twilio. A sender's name is left as it is. */
function digitsOf(number: string): string {
  const plain = withoutInvisible(number).replace(/^whatsapp:/, '')
  if (/\p{L}/u.test(plain)) return plain
  const digits = plain.replace(/\D/g, '')
  return digits.length === 10 && !plain.includes('+') ? `1${digits}` : digits
}

/** `+1555…` matches that number on any channel, and `whatsapp:+1555…` on WhatsApp alone. */
export const sender: ValueType<string> = {
  ...identifier,
  equalTo(expected) {
    const { passes, ...rest } = normalised(digitsOf).equalTo(expected)
    const channel = String(expected).startsWith('whatsapp:') ? 'whatsapp:' : ''
    return { ...rest, passes: (value) => value.startsWith(channel) && passes(value) }
  },
}

export const phone: ValueType<string> = {
  ...sender,
  equalTo(expected) {
    if (/^\d{3,}$/.test(digitsOf(expectText(expected)))) return sender.equalTo(expected)
    throw new InputError(`${showJson(expected)} is not a phone number. For a part of one, use { contains: … }.`)
  },
}

export const path = normalised(
  (text) => text.replace(/(?:%[0-9a-f]{2})+/gi, decodeExceptSlashes),
  (text) => {
    if (!text.startsWith('/')) throw new InputError(`A path starts with "/", but got ${quote(text)}.`)
    if (text.includes('?')) throw new InputError(`${quote(text)} has a query string. Match that with "query".`)
  },
)

function decodeExceptSlashes(escaped: string): string {
  try {
    return decodeURIComponent(escaped).replaceAll('/', '%2F')
  } catch {
    return escaped
  }
}

export function choice(what: string, choices: readonly string[]): ValueType<string> {
  return normalised(
    (text) => text,
    (text) => {
      if (!choices.includes(text)) throw new InputError(unknownName(what, text, choices))
    },
  )
}

/** Running text, where spacing means nothing. */
export const prose: ValueType<string> = {
  ...identifier,
  equalTo(expected) {
    const wanted = foldText(expectText(expected)).trim()
    return { shown: quote(wanted), passes: (value) => foldText(value).trim() === wanted }
  },
  show: (value) => quote(foldText(value).trim()),
}

/** A header, query or form value. A number stands for its digits. */
export const fieldValue: ValueType<string> = {
  equalTo(expected) {
    const numeric = typeof expected === 'number' || expected instanceof ExactNumber
    const wanted = numeric ? String(expected) : expectText(expected)
    return {
      shown: quote(wanted),
      passes: (value) => value === wanted,
      keyed: { key: wanted, keyOf: (value) => value },
    }
  },
  against: againstNumber,
  asText: (value) => value,
  show: (value) => quote(value),
}

export function foldedPhrase(expected: unknown): string {
  const phrase = foldText(expectText(expected))
  if (phrase.trim() === '') throw new InputError('An empty phrase is in every text, so it would prove nothing.')
  return phrase
}

/** Its values are texts that are already folded. */
export const phrase: ValueType<string> = {
  ...prose,
  equalTo(expected) {
    const wanted = foldedPhrase(expected)
    return { shown: quote(wanted), passes: (value) => value.includes(wanted) }
  },
}

/** `minorOf` gives a value in a currency's minor units, if it can be read as that currency. */
function amounts<Value>(
  minorOf: (value: Value, currency: string) => number | bigint | undefined,
  show: (value: Value) => string,
): ValueType<Value> {
  function against(limit: unknown) {
    const wanted = parseMoney(limit)
    function compare(value: Value): number | undefined {
      const minor = minorOf(value, wanted.currency)
      return minor === undefined ? undefined : Number(BigInt(minor) - BigInt(wanted.minor))
    }
    return { shown: formatMoney(wanted), compare }
  }
  return {
    equalTo(expected) {
      const { shown, compare } = against(expected)
      return { shown, passes: (value) => compare(value) === 0 }
    },
    against,
    isValue: (expected) => 'minor' in expected || 'currency' in expected,
    show,
  }
}

export const money = amounts<Money>(
  (value, wanted) => (value.currency === wanted ? value.minor : undefined),
  formatMoney,
)

export const statedAmount = amounts<StatedAmount>(minorIn, (value) => bare(value.written))
