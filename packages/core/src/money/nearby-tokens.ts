import { type CurrencyToken, isSpacedLetter, tokenEndingAt, tokenStartingAt } from './currency-tokens.ts'
import type { WrittenNumber } from './numbers.ts'
import { hasCents } from './numerals.ts'

/** How far a token stands from a number. From another line it can rule a currency out, but not name one. */
const TOUCHING = 0
const SPACED = 1
const NEXT_CELL = 2
export const NEXT_LINE = 3

export interface Placed {
  token: CurrencyToken
  start: number
  end: number
  distance: number
  /** It stands in a label, as in `Amount (EUR): 40.00`. */
  inLabel?: boolean
}

function distanceOf(gap: string): number {
  if (gap.includes('\n')) return NEXT_LINE
  if (gap.includes('\t')) return NEXT_CELL
  return /\s/.test(gap) ? SPACED : TOUCHING
}

/** Up to two tokens, as in `CAD $40.00`, that no earlier number has taken. */
export function tokensBefore(text: string, from: number, floor: number): Placed[] {
  const found: Placed[] = []
  for (let edge = from; found.length < 2; ) {
    const lead = text.slice(Math.max(edge - 64, floor), edge)
    // A minus is written as a sign, or as brackets: `$-40.00`, `$(40.00)`.
    const isSigned = lead.endsWith('-') || lead.endsWith('+') || (lead.endsWith('(') && /\p{Sc}\($/u.test(lead))
    const unspaced = (isSigned ? lead.slice(0, -1) : lead).trimEnd()
    const [labelEnd = ''] = /[)\]]? ?:$|[)\]]$/.exec(unspaced.slice(-3)) ?? []
    const gap = lead.slice(unspaced.length - labelEnd.length)
    const end = edge - gap.length
    const token = tokenEndingAt(text, end)
    const inLabel = labelEnd !== ''
    if (!token || end - token.text.length < floor || (inLabel && token.weak)) break
    edge = end - token.text.length
    const distance = Math.max(distanceOf(gap), found[0]?.distance ?? TOUCHING)
    found.push({ token, start: edge, end, distance, inLabel })
  }
  return found
}

/** What may stand before a token: `40,- €`, `$40 (CAD)`, `$40 in CAD`, `4 millions d'euros`. */
const GAP_AFTER = /(?<=\p{L}) (?:de |di |of |d')|(?:[.,][-–—]{1,2})?\s{0,64}(?:\(|in (?=[A-Z]{3}\b))?/uy

function tokenAfter(text: string, from: number): Placed | undefined {
  GAP_AFTER.lastIndex = from
  const gap = GAP_AFTER.exec(text)?.[0] ?? ''
  const start = from + gap.length
  const token = tokenStartingAt(text, start)
  return token && { token, start, end: start + token.text.length, distance: distanceOf(gap) }
}

/** Up to two tokens, as in `40 $ CAD`. One that stands between two numbers goes to the likelier, or is shared. */
export function tokensAfter(
  text: string,
  number: WrittenNumber,
  next: WrittenNumber | undefined,
  withCurrency: boolean,
) {
  const own: Placed[] = []
  while (own.length < 2) {
    const placed = tokenAfter(text, own.at(-1)?.end ?? number.end)
    if (!placed) break
    if (next && !placed.token.trailing) {
      const isFree = !withCurrency && own.length === 0
      if (isFree && standsForPoint(text, number, placed, next)) return { own: [placed], shared: [] }
      const owner = ownerOf(text, number, placed, next, isFree)
      if (owner === 'next') break
      if (owner === 'either') return { own, shared: [placed] }
    }
    own.push({ ...placed, distance: Math.max(placed.distance, own[0]?.distance ?? TOUCHING) })
  }
  return { own, shared: [] }
}

/** As in `19€99`. */
function standsForPoint(text: string, number: WrittenNumber, placed: Placed, next: WrittenNumber): boolean {
  const touchesBoth = placed.start === number.end && placed.end === next.start
  if (!touchesBoth || !/^\p{Sc}$/u.test(placed.token.text) || isSpacedLetter(text[number.start - 1])) return false
  return !hasCents(number.numeral) && /^\d\d?$/.test(next.numeral) && tokenAfter(text, next.end)?.distance !== TOUCHING
}

/** Tokens that their own languages write after the number. */
const MOSTLY_FOLLOWS = /[\p{Script=Cyrillic}\p{Script=Arabic}元₽đ]|^(?:zł|Kč|Ft|lei)$/u

/** Which of two numbers a token between them belongs to. `isFree` says that the first has no token yet. */
function ownerOf(text: string, number: WrittenNumber, placed: Placed, next: WrittenNumber, isFree: boolean) {
  if (next.start - placed.end >= 64) return 'first'
  const gap = text.slice(placed.end, next.start)
  // In `Order 1182 (EUR): 40.00` it ends the second's label.
  if (isFree && !hasCents(number.numeral) && /^\) ?:/.test(gap)) return 'next'
  if (/^\s*[-+]?$/.test(gap) && placed.distance >= distanceOf(gap)) {
    if (placed.distance > distanceOf(gap)) return 'next'
    const looksLikePrice = hasCents(number.numeral) && !hasCents(next.numeral)
    const likelier =
      looksLikePrice || MOSTLY_FOLLOWS.test(placed.token.text) || tokenAfter(text, next.end) !== undefined
    if (!isFree || !likelier) return 'either'
  }
  // In `40.00 CAD $50.00` the code may belong to either number. In `40.00 CAD €50.00` it can't.
  const following = tokenAfter(text, placed.end)
  if (following?.end !== next.start || following.distance > Math.max(placed.distance, SPACED)) return 'first'
  return placed.token.currencies.some((currency) => following.token.currencies.includes(currency)) ? 'either' : 'first'
}
