// Chinese, Japanese and Korean count in ten thousands, and mix digits with the signs for them: 1万2800 is 12,800.
import { tokenStartingAt } from './currency-tokens.ts'

/** The small signs multiply the digits before them. The large ones multiply all since the last large one. */
const SMALL: Record<string, number> = { 十: 1, 십: 1, 百: 2, 백: 2, 千: 3, 천: 3 }
const LARGE: Record<string, number> = { 万: 4, 萬: 4, 만: 4, 億: 8, 亿: 8, 억: 8, 兆: 12, 조: 12 }

const SIGN = `[${Object.keys({ ...SMALL, ...LARGE }).join('')}]`
const DIGITS = String.raw`\d{1,12}(?:,\d{3}){0,3}(?:\.\d{1,4})?`
const MYRIADS = new RegExp(
  `${DIGITS} ?${SIGN}{1,2}(?: ?${DIGITS}${SIGN}{1,2}){0,8}(?:${DIGITS}| ${DIGITS}(?=[円元원]))?`,
  'y',
)
const TERM = new RegExp(`${DIGITS}|${SIGN}`, 'g')
export const ENDS_IN_SIGN = new RegExp(`${SIGN}$`)

/** The number that starts here, if it is written with such signs. `value` is absent when it is not certain. */
export function myriadsAt(text: string, start: number): { end: number; value?: string } | undefined {
  MYRIADS.lastIndex = start
  const [written] = MYRIADS.exec(text) ?? []
  if (written === undefined) return undefined
  const end = start + written.length
  // In speech, `1万2` is short for 12,000.
  const isClipped = /[^\d.,]\d$/.test(written)
  const value = sumOf(written)
  const isCertain = !isClipped && !mayBeginWord(text, end) && Number.isSafeInteger(Math.trunc(value))
  return isCertain ? { end, value: value.toFixed(4) } : { end }
}

/** The last sign may be the first letter of the next word, as in `¥3000千葉`. */
function mayBeginWord(text: string, end: number): boolean {
  const wordGoesOn = /[\p{Script=Han}\p{Script=Hangul}]/u.test(text.charAt(end)) && !tokenStartingAt(text, end)
  return wordGoesOn && ENDS_IN_SIGN.test(text.charAt(end - 1))
}

function sumOf(written: string): number {
  let total = 0
  let group = 0
  let digits = 0
  for (const [term] of written.matchAll(TERM)) {
    const small = SMALL[term]
    const large = LARGE[term]
    if (small) {
      group += (digits || 1) * 10 ** small
    } else if (large) {
      // A large sign straight after another, as in `万亿`, multiplies all so far.
      total = group + digits === 0 ? total * 10 ** large : total + (group + digits) * 10 ** large
      group = 0
    }
    digits = small || large ? 0 : Number(term.replaceAll(',', ''))
  }
  return total + group + digits
}
