import { withPlainNumerals } from '../money/numerals.ts'
import { CANDIDATE, type Shape, shapeOfDigits, shapeOfLetters } from './code-shapes.ts'
import {
  type CodeWord,
  codeWordsIn,
  INTRODUCES,
  INTRODUCES_AFTER_PURPOSE,
  isCalledOther,
  MAY_HAVE_CODE_WORD,
  NAMES_IT,
} from './code-words.ts'
import { withoutLinks } from './links.ts'
import { foldText } from './text.ts'

/** How many characters from a word such as "code" a number may stand, and how many with a further sign. */
const REACH = 80
const LONG_REACH = 160
/** Why a candidate is taken for a code, from the best reason to the worst. */
const NAMED = 0
const NEAR = 1
const LAST_RESORT = 2
const JOINS = /^(?:,|,? (?:and|or))? $/

interface Candidate {
  code: string
  shape: Shape
  start: number
  end: number
  /** It has a line to itself. */
  alone: boolean
}

/** The code words on either side of a candidate, and the end of the last code that was called so. */
interface Neighbours {
  last: CodeWord | undefined
  ahead: CodeWord | undefined
  namedEnd: number
}

interface Clues {
  /** The word that calls it a code from before, and what stands between them. */
  introduction?: { word: string; lead: string }
  /** A word after it calls it a code. */
  namedAfter: boolean
  /** It follows a code in a list. */
  listed: boolean
  /** The distances from the code word before it and to the one after it. */
  fromWord: number
  toWord: number
  after: string
}

interface Found {
  code: string
  reason: number
  /** From the nearest word such as "code". */
  distance: number
}

/**
 * The one-time codes in a message, likeliest first. Where the text calls something a code, only such are listed.
 * Otherwise, the numbers near a word such as "code" are.
 */
export function codesIn(texts: readonly string[]): string[] {
  const found = texts.filter((text) => MAY_HAVE_CODE_WORD.test(text)).flatMap(findCodes)
  found.sort((a, b) => a.reason - b.reason || a.distance - b.distance)
  const best = found.filter(({ reason }) => reason === found[0]?.reason)
  return [...new Set(best.map(({ code }) => code))]
}

function findCodes(original: string): Found[] {
  // A wide comma or colon has its space built in, and never joins two numbers.
  const plain = withPlainNumerals(withoutLinks(original).replace(/[，：]/g, '$& '))
  const text = foldText(plain)
  const words = codeWordsIn(text)
  if (words.length === 0) return []
  const lines = new Set(plain.split('\n').map((line) => line.trim().replace(/\s+/g, ' ')))

  const found: Found[] = []
  let next = 0
  let namedEnd = -Infinity
  for (const candidate of candidatesIn(text, lines)) {
    while ((words[next]?.start ?? Infinity) < candidate.start) next++
    const clues = cluesFor(text, candidate, { last: words[next - 1], ahead: words[next], namedEnd })
    if (!clues) continue
    const reason = /\d/.test(candidate.code) ? reasonForNumber(candidate, clues) : reasonForLetters(candidate, clues)
    if (reason === undefined) continue
    const distance = Math.min(clues.fromWord, clues.toWord + 10, clues.listed ? REACH : Infinity)
    found.push({ code: candidate.code, reason, distance })
    if (reason === NAMED) namedEnd = candidate.end
  }
  return found
}

function candidatesIn(text: string, lines: Set<string>): Candidate[] {
  return [...text.matchAll(CANDIDATE)].flatMap(({ 0: written, 1: digits, index: start }) => {
    const end = start + written.length
    const shape = digits ? shapeOfDigits(digits) : shapeOfLetters(written)
    if (!shape) return []
    const alone = lines.has(written)
    // More digits after it may be the rest of a phone number.
    const isCutShort = shape === 'number' && !alone && /^ \d/.test(text.slice(end, end + 2))
    return { code: digits?.replace(/\D/g, '') ?? written, shape: isCutShort ? 'familiar' : shape, start, end, alone }
  })
}

/** Undefined when the text calls the candidate something else. */
function cluesFor(text: string, { start, end }: Candidate, { last, ahead, namedEnd }: Neighbours): Clues | undefined {
  const after = text.slice(end, end + 40)
  if (isCalledOther(text.slice(Math.max(start - 40, 0), start), after)) return undefined
  const introduction = last && introductionBy(last, text, start, namedEnd)
  if (introduction && last?.isOther) return undefined
  const toWord = ahead && !ahead.isOther && ahead.start >= end ? ahead.start - end : Infinity
  return {
    introduction,
    namedAfter: toWord <= REACH && NAMES_IT.test(text.slice(end, end + toWord)),
    listed: start - namedEnd < 7 && JOINS.test(text.slice(namedEnd, start)),
    fromWord: last && !last.isOther && last.end <= start ? start - last.end : Infinity,
    toWord,
    after,
  }
}

function introductionBy({ word, end }: CodeWord, text: string, start: number, namedEnd: number): Clues['introduction'] {
  if (end > start || start - end > LONG_REACH) return undefined
  const lead = text.slice(end, start)
  const isFirstSinceWord = namedEnd < end
  const introduces = INTRODUCES.test(lead) || (isFirstSinceWord && INTRODUCES_AFTER_PURPOSE.test(lead))
  return introduces ? { word, lead } : undefined
}

function reasonForNumber({ shape, alone }: Candidate, clues: Clues): number | undefined {
  if (clues.introduction || clues.listed || clues.namedAfter) return NAMED
  if (shape === 'number' && Math.min(clues.fromWord, clues.toWord) <= REACH) return NEAR
  return alone && shape !== 'familiar' && clues.fromWord <= LONG_REACH ? LAST_RESORT : undefined
}

/** Letters alone may be a name or an abbreviation, so only the plainest wording makes them a code. */
function reasonForLetters({ shape, alone }: Candidate, clues: Clues): number | undefined {
  const { introduction, namedAfter, listed, fromWord, after } = clues
  const isInShout = !alone && /^ [A-Z]{2}/.test(after)
  const followsCode = introduction !== undefined && !/^(?:verif|token|2fa)/i.test(introduction.word) && !isInShout
  const isYourCode = namedAfter && after.startsWith(' is your ')
  if (shape === 'random' && (followsCode || isYourCode || listed)) return NAMED
  if (shape === 'random') return alone && fromWord <= LONG_REACH ? LAST_RESORT : undefined
  // In "the code ACME sent you", nothing says that the word is the code.
  const isPointedAt = followsCode && (alone || introduction.lead !== ' ')
  return isPointedAt || isYourCode ? LAST_RESORT : undefined
}
