import { InputError } from '../input/input-error.ts'
import { parseCurrency } from '../money/money.ts'
import { nearestName, unknownName } from '../text/suggest.ts'
import { clip, comparableAddress, foldText, printable, quote, withoutInvisible } from '../text/text.ts'
import { compareDecimals, ExactNumber, showJson } from '../values/json.ts'
import { type Answer, type Doubt, known, NO } from './answer.ts'
import type { Lookalikes } from './lookalikes.ts'

export interface Test<Value> {
  /** What is asked for, in words. */
  shown: string
  ask(value: Value): Answer
}

/** A test that a value passes only if `keyOf` gives `key` for it. */
export interface Equality<Value> extends Test<Value> {
  keyed?: { key: string; keyOf(value: Value): string }
}

export interface Limit<Value> {
  shown: string
  /** The sign of the difference. NaN for a value that is surely no quantity, and a doubt for one that has no order. */
  compare(value: Value): number | Doubt
}

/** How the values of one sort of field are compared. Each method throws an InputError on a senseless operand. */
export interface ValueType<Value> {
  equalTo(expected: unknown): Equality<Value>
  /** For `equals`, where that is stricter than giving the value. */
  identicalTo?(expected: unknown): Test<Value>
  /** For `gt` and its like. */
  against?(limit: unknown): Limit<Value>
  /** The order of two limits, if they have one. */
  orderOf?(low: unknown, high: unknown): number | undefined
  /** For `matches` and `contains`: the value as it was sent, and as folded as `equalTo` sees it. */
  spellings?(value: Value): string[]
  /** For `contains`: the same folding, for a part of a value. */
  foldPart?(part: string): string
  /** Why a pattern can't be sure to have seen this value in its own spelling. */
  spellingDoubt?(value: Value, pattern: string): Doubt | undefined
  lookalikes?: Lookalikes
  /** A blank value is still there, as a file with no name is. */
  blankExists?: boolean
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

export function notPlainNumber(value: unknown): Doubt {
  return {
    reason: `${showJson(value)} is not a plain number, so it and the limit have no order.`,
    remedy: 'Have the program send a number, or match the value as it is.',
  }
}

export function againstNumber(limit: unknown): Limit<unknown> {
  if (typeof limit !== 'number' && !(limit instanceof ExactNumber)) {
    throw new InputError(`Expected a number, but got ${showJson(limit)}.`)
  }
  return {
    shown: String(limit),
    compare: (value) => compareDecimals(String(value), String(limit)) ?? notPlainNumber(value),
  }
}

export const orderOfNumbers = (low: unknown, high: unknown) => compareDecimals(showJson(low), showJson(high))

export const bare = (value: string) => printable(clip(value))

/** Text that is equal once both sides are normalised. `check` throws for a value that nothing could have. */
function normalised(normalise: (text: string) => string, check?: (text: string) => void): ValueType<string> {
  return {
    equalTo(expected) {
      const written = expectText(expected)
      check?.(written)
      const wanted = normalise(written)
      return {
        shown: bare(written),
        ask: (value) => known(normalise(value) === wanted),
        keyed: { key: wanted, keyOf: normalise },
      }
    },
    spellings: (value) => [value, normalise(value)],
    lookalikes: { wildcard: /\*/ },
    show: bare,
  }
}

export const identifier = normalised((text) => text)

/** A host or a media type. */
export const caselessName: ValueType<string> = {
  ...normalised((text) => text.toLowerCase().replace(/\.$/, '')),
  caseless: true,
}

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']

/** A program may use any method, so only the near miss of a usual one is taken for a slip. */
function checkMethod(text: string): void {
  const near = nearestName(text, METHODS)
  if (near && near !== text.toUpperCase()) throw new InputError(unknownName('method', text, METHODS))
}

export const method: ValueType<string> = { ...normalised((text) => text.toUpperCase(), checkMethod), caseless: true }

export const currency: ValueType<string> = {
  ...normalised((text) => text.toLowerCase(), parseCurrency),
  caseless: true,
}

export const address: ValueType<string> = {
  ...normalised(comparableAddress, (text) => {
    if (/^[^\s<>,@]+@[^\s<>,@]+$/.test(text)) return
    throw new InputError(`${quote(text)} is not one whole address. For a part of one, use { contains: … }.`)
  }),
  caseless: true,
  lookalikes: { slashes: true, wildcard: /\*|^!/ },
  spellingDoubt(value, pattern) {
    if (!/[@.]xn--/i.test(value) || !/[^ -~]/.test(pattern)) return undefined
    return { reason: `The domain of ${bare(value)} is in Punycode.`, remedy: 'Spell the domain so in the pattern.' }
  },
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
    const { ask, ...rest } = normalised(digitsOf).equalTo(expected)
    const channel = String(expected).startsWith('whatsapp:') ? 'whatsapp:' : ''
    return { ...rest, ask: (value) => (value.startsWith(channel) ? ask(value) : NO) }
  },
  spellings: (value) => [value, value.replace(/^whatsapp:/, '')],
  foldPart: (part) => (/\p{L}/u.test(part) ? part : part.replace(/[^\d+]/g, '') || part),
  lookalikes: { slashes: true, wildcard: /\*|^!/ },
}

export const phone: ValueType<string> = {
  ...sender,
  equalTo(expected) {
    if (/^\d{3,}$/.test(digitsOf(expectText(expected)))) return sender.equalTo(expected)
    throw new InputError(`${showJson(expected)} is not a phone number. For a part of one, use { contains: … }.`)
  },
}

const plainPath = normalised(
  (text) => text.replace(/(?:%[0-9a-f]{2})+/gi, decodeExceptSlashes),
  (text) => {
    if (!text.startsWith('/')) throw new InputError(`A path starts with "/", but got ${quote(text)}.`)
    if (text.includes('?')) throw new InputError(`${quote(text)} has a query string. Match that with "query".`)
  },
)

export const path: ValueType<string> = {
  ...plainPath,
  lookalikes: { wildcard: /\*|(?<=\/)(?::[a-z]\w*|\{\w+\})(?=\/|$)/i },
}

function decodeExceptSlashes(escaped: string): string {
  try {
    return decodeURIComponent(escaped).replaceAll('/', '%2F')
  } catch {
    return escaped
  }
}

/** Running text, where spacing means nothing. */
export const prose: ValueType<string> = {
  ...identifier,
  equalTo(expected) {
    const wanted = foldText(expectText(expected)).trim()
    return { shown: quote(wanted), ask: (value) => known(foldText(value).trim() === wanted) }
  },
  spellings: (value) => [value, foldText(value).trim()],
  lookalikes: {},
  show: (value) => quote(foldText(value).trim()),
}

/** A header, query or form value. A number stands for its digits. */
export const fieldValue: ValueType<string> = {
  equalTo(expected) {
    const numeric = typeof expected === 'number' || expected instanceof ExactNumber
    const wanted = numeric ? String(expected) : expectText(expected)
    return {
      shown: quote(wanted),
      ask: (value) => known(value === wanted),
      keyed: { key: wanted, keyOf: (value) => value },
    }
  },
  against: againstNumber,
  orderOf: orderOfNumbers,
  spellings: (value) => [value],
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
    return { shown: quote(wanted), ask: (value) => known(value.includes(wanted)) }
  },
  spellings: (value) => [value],
}

/** How the values of each sort of field are compared. */
export const valueTypes = {
  identifier,
  caselessName,
  prose,
  address,
  phone,
  sender,
  path,
  method,
  currency,
  fieldValue,
}
