import { subunitAt } from './subunits.ts'

/** `19€99` and `19€⁹⁹`, and `19 euros 99` at the end of a phrase. */
const AFTER_TOKEN =
  /(?<=\p{Sc})(\d\d(?![.,]?\d|\p{Sc})|[⁰¹²³⁴-⁹]{2})|(?<=\d ?euros?) (\d\d)(?=[.,!?]?(?:\n|$)|[.,!?] )/uy
/** The number in `40 dollars and 99 cents`, and in `12 zł 50 gr`. */
const BEFORE_WORD = /,? (?:(?:and|und|et|y|con|e|и) )?(\d\d?)((?<=zł \d\d?) ?gr\b)?/y
/** What may be cents, or something else: in the next cell, raised but not two digits, a lone digit, or tenths. */
const UNCLEAR =
  /\s?[.,]?\s?[⁰¹²³⁴-⁹]{2}|\s[.,]\s?\d\d(?!\d)|[.,]\t\d\d(?!\d)|(?<=\p{Sc})\d(?![.,]?\d|\p{Sc})|(?<=元)\d\d?[角毛分]/uy

function matchAt(pattern: RegExp, text: string, from: number): string[] {
  pattern.lastIndex = from
  return pattern.exec(text) ?? []
}

/** The cents that follow a whole amount and its tokens. `digits` is absent when they are not certain. */
export function centsAt(text: string, from: number): { end: number; digits?: string } | undefined {
  const [afterToken, touching, spaced] = matchAt(AFTER_TOKEN, text, from)
  if (afterToken) return { end: from + afterToken.length, digits: touching ?? spaced }

  const [beforeWord, digits, abbreviation] = matchAt(BEFORE_WORD, text, from)
  if (beforeWord) {
    const numberEnd = from + beforeWord.length
    const end = abbreviation ? numberEnd : subunitAt(text, numberEnd)?.end
    // `£1, 35p` and `£1 and 35p` are two prices, and `$1, 35 cents` may be.
    const isList = text.slice(numberEnd, end) === 'p' && beforeWord !== ` ${digits}`
    if (end !== undefined && !isList) return beforeWord.startsWith(',') ? { end } : { end, digits }
  }
  const [unclear] = matchAt(UNCLEAR, text, from)
  return unclear ? { end: from + unclear.length } : undefined
}
