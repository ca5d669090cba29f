// What the characters around a number say about it.
import { isSpacedLetter } from './currency-tokens.ts'
import { ENDS_IN_SIGN } from './myriads.ts'
import type { WrittenNumber } from './numbers.ts'
import { hasCents } from './numerals.ts'
import { scaleAt } from './scales.ts'

export interface Span {
  start: number
  end: number
}

const PERCENT = /^[ -]?(?:%|‰|per ?cent\b)/i
/** A ticker such as BTC. */
const OTHER_UNIT = /^ ?[A-Z]{3,5}(?![A-Za-z]| [A-Z]{2})/
const GLUED_BEFORE = /(?:[/=_#@\\^]|\d[:-]|[A-Za-z]-|\b(?:version|release|v\.?|no\.|section) )$/i
const GLUED_AFTER =
  /^(?:[_@°×]|[-/:]\d|\.[a-z]{2,4}\b| ?(?:kg|g|lbs?|oz|km|cm|mm|mi|miles?|ft|ml|l|[kmgt]b|ms|s|sec|seconds?|min|minutes?|h|hrs?|hours?|days?|[ap]\.?m|uhr|kwh|points?|pts|pcs|units?|items?|degrees?|x)\b)/i
const RANGE = /^(?: ?[-–] ?| to )\d[\d.,]{0,8}/

const before = (text: string, { start }: Span) => text.slice(Math.max(start - 10, 0), start)
const after = (text: string, { end }: Span) => text.slice(end, end + 16)

/**
 * Whether the number is a piece of a word, a date, a percentage or a measure. `span` takes in its tokens.
 * `isVouchedFor` says that a token stands right before it, and not in a label.
 */
export function isPartOfMore(text: string, number: WrittenNumber, span: Span, isVouchedFor: boolean): boolean {
  const lead = before(text, span)
  const rest = after(text, span)
  if (span.start === number.start && isSpacedLetter(lead.at(-1))) return true
  if (span.end > number.end) return false
  if (PERCENT.test(rest)) return true
  if (isVouchedFor) {
    // A random token may hold the letters of a code, as `5cad3f` does.
    return isSpacedLetter(rest[0]) && /[A-Za-z]/.test(text.charAt(number.start - 1))
  }
  if (span.start === number.start && GLUED_BEFORE.test(lead)) return true
  return isSpacedLetter(rest[0]) || GLUED_AFTER.test(rest) || OTHER_UNIT.test(rest)
}

/** Whether something beside a number that has a currency may change its value: `XY$40`, `$40x`, `$4-5 million`, `三万2800円`. */
export function isInDoubt(text: string, number: WrittenNumber, span: Span): boolean {
  const lead = before(text, span)
  const rest = after(text, span)
  if (text[span.start] === '$' && /(?<!\p{L})[A-Z]{1,3}$/u.test(lead)) return true
  if (span.start === number.start && ENDS_IN_SIGN.test(lead)) return true
  if (span.end > number.end) return false
  const [range] = RANGE.exec(rest) ?? []
  if (range && number.plain && scaleAt(text, span.end + range.length)) return true
  return isSpacedLetter(rest[0])
}

/** A symbol that Sinkbox has no currency for, an entity in plain text, or UTF-8 that was read as Latin-1. */
const GARBLED_TOKEN = /(?:\p{Sc}|&#?\w{2,6};|â‚.|â\x82.) ?$/u

/** The number with what stands before it in place of a currency, if Sinkbox can't tell which that is. */
export function withGarbledToken(text: string, number: WrittenNumber, floor: number): Span | undefined {
  const [token] = GARBLED_TOKEN.exec(text.slice(Math.max(number.start - 10, floor), number.start)) ?? []
  return token === undefined ? undefined : { start: number.start - token.length, end: number.end }
}

/** The number with the U+FFFD beside it, which stands for bytes that may have been a digit or a currency's symbol. */
export function withLostBytes(text: string, number: WrittenNumber, hasOwnToken: boolean): Span | undefined {
  const lead = before(text, number)
  const rest = after(text, number)
  if (!lead.includes('\ufffd') && !rest.includes('\ufffd')) return undefined
  const [lostBefore = ''] = (hasOwnToken ? /\ufffd[-+.,]?$/ : /\ufffd[ \t]?[-+.,]?$/).exec(lead) ?? []
  const [lostAfter = ''] = (hasOwnToken ? /^[.,]?\ufffd/ : /^[.,]?\ufffd|^[ \t]\ufffd/).exec(rest) ?? []
  // After its cents, a point ends the sentence.
  const reach = /^[.,]/.test(lostAfter) && hasCents(number.numeral) ? 0 : lostAfter.length
  if (lostBefore === '' && reach === 0) return undefined
  return { start: number.start - lostBefore.length, end: number.end + reach }
}
