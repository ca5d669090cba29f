import { decimalsOf } from './currencies.ts'
import { isSpacedLetter, type Mark, markEndingAt, markStartingAt } from './marks.ts'
import { GROUP_SPACE, readNumeral, withPlainNumerals } from './numerals.ts'

/** A number in running text that may be an amount of money. */
export interface StatedAmount {
  /** As written, with its currency. */
  written: string
  numeral: string
  /** The currencies that the marks around it allow; absent when there is no mark. */
  currencies?: readonly string[]
  /** A mark plainly belongs to it. Otherwise it counts only when it has the currency's decimals. */
  named: boolean
}

const NUMERAL = new RegExp(
  `\\d{1,3}(?: \\d{3}(?!\\d))+(?:[.,]\\d+)*|\\d+(?:[.,'${GROUP_SPACE}]\\d+)*|\\.(?=\\d)(?<![\\p{L}\\d.,)]\\.)\\d+`,
  'gu',
)
const LONGEST_NUMERAL = 40

const SCALED =
  /^(?:[ -]?(?:%|‰|percent\b|thousands?\b|[mb]illions?\b|trillions?\b|lakhs?\b|crores?\b|cents?\b|¢|[kmb]\b(?!\. \p{Lu})|mil\b|grand\b(?! total)|[bmt]n\b|MM\b|Mio\b|Mrd\b|[万萬億亿千百만억]))/iu
/** Cents that stand apart from their whole: raised, in the next cell, or in words. */
const DETACHED_CENTS = /^(?:\s?[.,]?[⁰¹²³⁴-⁹]{2}|\s[.,]\d\d|,? (?:and )?\d\d? ?(?:cents?\b|¢))/
/** A ticker such as BTC. */
const OTHER_UNIT = /^ ?[A-Z]{3,5}(?![A-Za-z]| [A-Z]{2})/
const GLUED_BEFORE = /(?:[/=_#@\\^]|\d[:-]|[A-Za-z]-|\b(?:version|release|v\.?|no\.|section) )$/i
const GLUED_AFTER =
  /^(?:[_@°×]|[-/:]\d|\.[a-z]{2,4}\b| ?(?:kg|g|lbs?|oz|km|cm|mm|mi|miles?|ft|ml|l|[kmgt]b|ms|s|sec|seconds?|min|minutes?|h|hrs?|hours?|days?|[ap]\.?m|uhr|kwh|points?|pts|pcs|units?|items?|degrees?|x)\b)/i

/** How far a mark stands from a number. From another line it can rule a currency out, but not name one. */
const [TOUCHING, SPACED, NEXT_CELL, NEXT_LINE] = [0, 1, 2, 3]

interface Placed {
  mark: Mark
  start: number
  end: number
  distance: number
}

interface Numeral {
  start: number
  end: number
  text: string
}

export function statedAmounts(original: string): StatedAmount[] {
  const text = withPlainNumerals(original)
  const numerals = [...text.matchAll(NUMERAL)].map((found) => ({
    start: found.index,
    end: found.index + found[0].length,
    text: found[0],
  }))
  const amounts: StatedAmount[] = []
  let taken = 0
  for (const [position, numeral] of numerals.entries()) {
    const before = marksBefore(text, numeral.start, taken)
    const after = marksAfter(text, numeral, numerals[position + 1], before.length > 0)
    taken = after.own.at(-1)?.end ?? numeral.end
    const amount = toAmount(text, numeral, [...before, ...after.own], after.shared)
    if (amount) amounts.push(amount)
  }
  return amounts
}

/** The amount's value in `currency`'s minor units, unless it can't be read as that currency. */
export function minorIn(amount: StatedAmount, currency: string): bigint | undefined {
  if (amount.currencies && !amount.currencies.includes(currency)) return undefined
  const decimals = decimalsOf(currency)
  const read = readNumeral(amount.numeral, decimals)
  if (!read || /[1-9]/.test(read.fraction.slice(decimals))) return undefined
  if (!amount.named && (decimals === 0 || read.fraction.length !== decimals)) return undefined
  return BigInt(read.whole + read.fraction.slice(0, decimals).padEnd(decimals, '0'))
}

function toAmount(text: string, numeral: Numeral, own: Placed[], shared: Placed[]): StatedAmount | undefined {
  const clear = own.filter(({ mark, distance }) => !mark.weak && distance < NEXT_LINE)
  const named = clear.length > 0 ? clear : own.filter(({ distance }) => distance < NEXT_LINE)
  const start = Math.min(numeral.start, ...named.map((placed) => placed.start))
  const end = Math.max(numeral.end, ...named.map((placed) => placed.end))
  if (numeral.text.length > LONGEST_NUMERAL || isPartOfMore(text, numeral, start, end)) return undefined

  let currencies = named.length > 0 ? common(named.map(({ mark }) => mark.currencies)) : undefined
  for (const { mark } of [...own, ...shared].filter((placed) => !placed.mark.weak && !named.includes(placed))) {
    const narrowed = common([currencies ?? mark.currencies, mark.currencies])
    if (narrowed.length > 0) currencies = narrowed
  }
  if (named.length === 0 && (numeral.text.includes(' ') || !/\d[.,]\d{2,3}$/.test(numeral.text))) return undefined
  const written = text.slice(start, end).replace(/\s+/g, ' ')
  return { written, numeral: numeral.text, named: named.length > 0, ...(currencies && { currencies }) }
}

/** `start` and `end` take in the number's marks. */
function isPartOfMore(text: string, numeral: Numeral, start: number, end: number): boolean {
  const before = text.slice(Math.max(start - 10, 0), start)
  const after = text.slice(end, end + 16)
  const [marksLead, marksFollow] = [start < numeral.start, end > numeral.end]
  if (marksLead && /(?<!\p{L})[A-Z]{1,3}$/u.test(before) && text[start] === '$') return true
  if (!marksLead && (isSpacedLetter(before.at(-1)) || /[万萬億亿千百만억]$/.test(before))) return true
  if (DETACHED_CENTS.test(after) && !hasCents(numeral)) return true
  if (marksFollow) return false
  if (isSpacedLetter(after[0]) || SCALED.test(after)) return true
  return !marksLead && (GLUED_BEFORE.test(before) || GLUED_AFTER.test(after) || OTHER_UNIT.test(after))
}

function common(sets: (readonly string[])[]): readonly string[] {
  return sets.reduce((kept, set) => (kept === set ? kept : kept.filter((currency) => set.includes(currency))))
}

function distanceOf(gap: string): number {
  if (gap.includes('\n')) return NEXT_LINE
  if (gap.includes('\t')) return NEXT_CELL
  return /\s/.test(gap) ? SPACED : TOUCHING
}

/** Up to two marks, as in `CAD $40.00`, that no earlier number has taken. */
function marksBefore(text: string, from: number, floor: number): Placed[] {
  const found: Placed[] = []
  for (let edge = from; found.length < 2; ) {
    const lead = text.slice(Math.max(edge - 64, floor), edge)
    const unsigned = lead.endsWith('-') || lead.endsWith('+') ? lead.slice(0, -1) : lead
    const gap = lead.slice(unsigned.trimEnd().length)
    const end = edge - gap.length
    const mark = markEndingAt(text, end)
    if (!mark || end - mark.text.length < floor) break
    edge = end - mark.text.length
    found.push({ mark, start: edge, end, distance: Math.max(distanceOf(gap), found[0]?.distance ?? TOUCHING) })
  }
  return found
}

function markAfter(text: string, from: number): Placed | undefined {
  const gap = /^(?:[.,][-–—]{1,2})?\s*(?:\(|in (?=[A-Z]{3}\b))?/.exec(text.slice(from, from + 64))?.[0] ?? ''
  const start = from + gap.length
  const mark = markStartingAt(text, start)
  return mark && { mark, start, end: start + mark.text.length, distance: distanceOf(gap) }
}

/** Up to two marks, as in `40 $ CAD`. One that stands between two numbers goes to the likelier, or is shared. */
function marksAfter(text: string, numeral: Numeral, next: Numeral | undefined, marked: boolean) {
  const own: Placed[] = []
  while (own.length < 2) {
    const placed = markAfter(text, own.at(-1)?.end ?? numeral.end)
    if (!placed) break
    const gap = next && next.start - placed.end < 64 ? text.slice(placed.end, next.start) : undefined
    const following = next && markAfter(text, placed.end)
    const contested = next && gap !== undefined && !placed.mark.trailing && /^\s*[-+]?$/.test(gap)
    if (contested && placed.distance >= distanceOf(gap)) {
      if (placed.distance > distanceOf(gap)) break
      const likelier = markAfter(text, next.end) !== undefined || (hasCents(numeral) && !hasCents(next))
      if (marked || own.length > 0 || !likelier) return { own, shared: [placed] }
    }
    // In `40.00 CAD $50.00` the code may belong to either number.
    if (following && following.end === next.start && !placed.mark.trailing) return { own, shared: [placed] }
    own.push({ ...placed, distance: Math.max(placed.distance, own[0]?.distance ?? TOUCHING) })
  }
  return { own, shared: [] }
}

function hasCents(numeral: Numeral): boolean {
  return /[.,]\d\d$/.test(numeral.text)
}
