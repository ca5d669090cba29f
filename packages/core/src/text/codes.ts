import { foldText } from '../text.ts'

const CODE_WORDS =
  /(?<!\p{L})(?:\p{L}{0,16}code|codes|otp|pin|password|token|2fa|verif\p{L}+|c[oó]digo|codice|kod|код\p{L}{0,2})(?!\p{L})|[验驗][证證][码碼]|コード|인증\s?번호/giu
const MAY_HAVE_CODE_WORD = /code|(?:otp|pin)(?![a-z])|password|token|2fa|verif|c[oó]di|kod|код|[码碼]|コード|인증/i
/** What makes "code" mean something else. */
const OTHER_SORT =
  /(?:zip|post|postal|area|country|error|status|exit|promo|promotion|discount|coupon|voucher|gift|referral|tracking|product|item|sort|swift|tax|source|dress|qr|bar|uni|en|de)[ -]?$/i

const DIGITS = String.raw`\d{3,4}(?:[ -]\d{3,4}){1,3}|\d\d(?:[ -]\d\d){2,3}|\d(?:[ -]\d){3,9}|\d{4,10}`
const MIXED = String.raw`(?=[A-Z-]{0,9}\d)(?=[\d-]{0,9}[A-Z])(?:[A-Z\d]{3,5}-[A-Z\d]{3,5}|[A-Z\d]{5,10})`
const LETTER = String.raw`\p{Script=Latin}\p{Script=Cyrillic}`
const CANDIDATE = new RegExp(
  String.raw`(?<![${LETTER}\d#\p{Sc}+/=_@]|\p{Sc} |\d[.,: -]|\d\) |[A-Z]{2}-)(?:(${DIGITS})|${MIXED})(?![${LETTER}\d%/_@]| ?\p{Sc}|[.,:-]\d)`,
  'gu',
)

const LABELLED_OTHER =
  /(?<!\p{L})(?:order|invoice|receipt|ticket|case|account|customer|booking|tracking|ref|reference|id|no|nr|call|text|dial|phone|tel|fax|suite|box|room|flight|ending|copyright|usd|eur|gbp|jpy|inr|chf|cad|aud|rs)(?:\W{1,3}(?:number|no|id|us|in|with|at|on|is))*\W{0,3}$|© ?$/iu
/** A US state before its zip code, and what follows a coupon. */
const [STATE, OFFER] = [/, [A-Z]{2} $/, /^ (?:at checkout|for \d+ ?%|(?:to|and) (?:get|save) [\d$€£])/i]
const UNIT =
  /^ ?(?:usd|eur|gbp|jpy|inr|chf|cad|aud|dollars?|euros?|pounds?|yen|kr|points?|miles|credits|sec(?:ond)?s?|min(?:ute)?s?|hours?|days?|ms|px)(?!\p{L})|^ (?:\p{Lu}\p{L}+ ){1,2}(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Way|Drive|Parkway|Pkwy)\b/iu
/** What may stand between "code" and the code itself: `is`, `:`, `for Acme is:`. */
const INTRODUCES = /^(?:[^.!?\d]{0,50}?(?:\b(?:is|are|es|est|ist|lautet)\b|[:：]|[は是为為]))?[^\p{L}\d]{0,5}(?:G-)?$/iu
const NAMES_IT = /^[^\p{L}\d.]{0,3}(?:is|as|es|est|ist) [^.!?\d]{0,40}$/iu
const JOINS = /^(?:,|,? (?:and|or))? $/
const REACH = 80

const withoutLinks = (text: string) => foldText(text.replace(/https?:\/\/\S+/g, ' '))

interface Candidate {
  code: string
  /** The text calls this very number a code. */
  named: boolean
  /** From the nearest word such as "code". */
  distance: number
}

function codeWordsIn(text: string) {
  return [...text.matchAll(CODE_WORDS)].map(({ 0: word, index }) => {
    const lead = text.slice(Math.max(index - 12, 0), index) + word.slice(0, -4)
    return { start: index, end: index + word.length, isOther: /code$/i.test(word) && OTHER_SORT.test(lead) }
  })
}

function candidatesIn(text: string): Candidate[] {
  const words = codeWordsIn(text)
  const found: Candidate[] = []
  let next = 0
  let listEnd = -Infinity
  for (const { 0: written, 1: digits, index } of text.matchAll(CANDIDATE)) {
    const end = index + written.length
    while ((words[next]?.start ?? Infinity) < index) next++
    const [last, ahead] = [words[next - 1], words[next]]
    const behind = last && index - last.end <= REACH ? index - last.end : Infinity
    const before = ahead && !ahead.isOther && ahead.start - end <= REACH ? ahead.start - end : Infinity
    const introduced = behind < Infinity && INTRODUCES.test(text.slice(index - behind, index))
    const listed = index - listEnd < 7 && JOINS.test(text.slice(listEnd, index))
    const isOther =
      (introduced && last?.isOther) ||
      LABELLED_OTHER.test(text.slice(Math.max(index - 40, 0), index)) ||
      STATE.test(text.slice(Math.max(index - 5, 0), index)) ||
      [UNIT, OFFER].some((pattern) => pattern.test(text.slice(end, end + 40)))
    if (isOther) continue

    const named = introduced || listed || (before < Infinity && NAMES_IT.test(text.slice(end, end + before)))
    // A year, a local phone number and a mix with letters are codes only when they are called so.
    const needsNaming =
      !digits ||
      /^(?:19|20)\d\d$|^\d{3}[ -]\d{4}$|^(?:\d[ -]?){9,}$/.test(digits) ||
      /^ \d/.test(text.slice(end, end + 2))
    const distance = Math.min(last?.isOther ? Infinity : behind, before + 10, listed ? REACH : Infinity)
    if (named) listEnd = end
    if (named || (!needsNaming && distance < Infinity))
      found.push({ code: digits?.replace(/\D/g, '') ?? written, named, distance })
  }
  return found
}

/**
 * The one-time codes in a message, likeliest first. Where the text calls something a code, only such are listed.
 * Otherwise, the numbers near a word such as "code" are.
 */
export function codesIn(texts: readonly string[]): string[] {
  const found = texts
    .filter((text) => MAY_HAVE_CODE_WORD.test(text))
    .flatMap((text) => candidatesIn(withoutLinks(text)))
  const named = found.filter((candidate) => candidate.named)
  const best = (named.length > 0 ? named : found).sort((a, b) => a.distance - b.distance)
  return [...new Set(best.map(({ code }) => code))]
}
