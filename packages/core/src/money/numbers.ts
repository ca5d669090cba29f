import { myriadsAt } from './myriads.ts'
import { GROUP_SPACE, hasCents, shifted, withCents } from './numerals.ts'
import { scaleAt } from './scales.ts'

/** A number in running text, with what multiplies it or completes it: `40.00`, `4 million`, `1万2800`, `40⁵⁰`. */
export interface WrittenNumber {
  start: number
  end: number
  /** Its value, for `readNumeral`. That of a plain number is as written. */
  numeral: string
  /** It is digits and separators alone. */
  plain: boolean
  /** `numeral` may not be its value. */
  uncertain: boolean
}

const NUMERAL = new RegExp(
  `\\d{1,3}(?: \\d{3}(?!\\d)){1,20}(?:[.,]\\d+){0,20}|\\d+(?:[.,'${GROUP_SPACE}]\\d+){0,40}|\\.(?=\\d)(?<![\\p{L}\\d.,)]\\.)\\d+`,
  'gu',
)
const LONGEST_NUMERAL = 40
/** Two raised digits after a whole number are its cents. One, or any after its cents, is a footnote. */
const RAISED_CENTS = /^[.,]? ?([⁰¹²³⁴-⁹]{2})(?![⁰¹²³⁴-⁹]|,[⁰¹²³⁴-⁹])/

/** Each number, with the one after it. `text` must have plain numerals. */
export function* numbersIn(text: string): Generator<[WrittenNumber, WrittenNumber | undefined]> {
  let previous: WrittenNumber | undefined
  for (const { 0: digits, index: start } of text.matchAll(NUMERAL)) {
    if (start < (previous?.end ?? 0)) continue
    const number = numberAt(text, start, digits)
    if (previous) yield [previous, number]
    previous = number
  }
  if (previous) yield [previous, undefined]
}

function numberAt(text: string, start: number, digits: string): WrittenNumber {
  const end = start + digits.length
  const reaching = (end: number, value?: string) => ({
    start,
    end,
    numeral: value ?? digits,
    plain: false,
    uncertain: value === undefined,
  })
  if (digits.length > LONGEST_NUMERAL) return reaching(end)

  const myriads = myriadsAt(text, start)
  if (myriads) return reaching(myriads.end, myriads.value)
  const scale = scaleAt(text, end)
  if (scale) return reaching(scale.end, scale.power === undefined ? undefined : shifted(digits, scale.power))
  const [raised, cents] = RAISED_CENTS.exec(text.slice(end, end + 6)) ?? []
  if (raised && cents && !hasCents(digits)) return reaching(end + raised.length, withCents(digits, cents))
  return { start, end, numeral: digits, plain: true, uncertain: false }
}
