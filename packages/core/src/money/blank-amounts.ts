import { type Mark, markEndingAt, markStartingAt } from './marks.ts'
import { withPlainNumerals } from './numerals.ts'

/** What programs print in place of a value that they lack. */
const NO_VALUE = String.raw`\b(?:NaN|undefined|null|None|Infinity)(?![a-z])|\bnan\b|\[object Object\]|<nil>|<no value>|%!\w`
/** `{{total}}`, `{0}`, `#{total}`, `<%= total %>`, `%s`, `%.2f`, `%(total)s`, `%TOTAL%` and `*|TOTAL|*`. */
const PLACEHOLDER = String.raw`\{\{[^{}\n]{0,60}\}\}|#?\{[\w.:$]{0,40}\}|<%=?[^%\n]{0,60}%>|%(?:\(\w{1,40}\))?(?:\.\d)?[sdf]\b|%[A-Za-z_]{3,40}%|\*\|\w{1,40}\|\*|\[(?:amount|total|price|AMOUNT|TOTAL|PRICE)\]`
const UNFILLED = new RegExp(`${NO_VALUE}|${PLACEHOLDER}`, 'g')
/** These are words too: "Discount (USD): None", "für null Euro". */
const ALSO_WORDS = new Set(['None', 'null', 'nan', 'Infinity'])

/** Words after which an amount is due, so that a mark alone is not "prices in $" or a column's heading. */
const AMOUNT_IS_DUE =
  /\b(?:(?:total|subtotal|amount|refund|payment|price|fee|balance|due|betrag|summe|montant|importe)(?: ?:\s{0,3}| (?:of|is|was) {1,3})|(?:refunded|charged|paid|credited|owe|costs?)(?: you)?:? {1,3}|total\t)/gi

/** The places where a currency's mark has no number, as written: `$NaN`, `{{total}} €`, `Total: $`. */
export function blankAmounts(original: string): string[] {
  const text = withPlainNumerals(original)
  const unfilled = [...text.matchAll(UNFILLED)].flatMap(
    ({ 0: filler, index }) => withItsMark(text, filler, index) ?? [],
  )
  const empty = [...text.matchAll(AMOUNT_IS_DUE)].flatMap(({ 0: lead, index }) => {
    const mark = markStartingAt(text, index + lead.length)
    return mark && standsAlone(text, mark, index + lead.length) ? lead + mark.text : []
  })
  return [...new Set([...unfilled, ...empty].map((written) => written.replace(/\s+/g, ' ')))]
}

/** Whether a program left a hole in the text, such as `NaN` or `{{total}}`. */
export function hasUnfilledValue(text: string): boolean {
  return /\b(?:NaN|undefined)\b|\[object Object\]|\{\{/.test(text)
}

function withItsMark(text: string, filler: string, start: number): string | undefined {
  const end = start + filler.length
  const isWord = ALSO_WORDS.has(filler)
  const counts = (mark: Mark) => !(mark.weak && (isWord || mark.text.length === 1)) && !(mark.trailing && isWord)

  const lead = text.slice(Math.max(start - 4, 0), start)
  const [gapBefore = ''] = (isWord ? / ?-?$/ : /\)?:?[ \t]?-?$/).exec(lead) ?? []
  const before = markEndingAt(text, start - gapBefore.length)
  const markStart = start - gapBefore.length - (before?.text.length ?? 0)
  // In `40 € None`, and in `None € 40`, the mark has its number.
  const followsNumber = /\d ?\(?$/.test(text.slice(Math.max(markStart - 3, 0), markStart)) && gapBefore !== ''
  if (before && counts(before) && !followsNumber) return text.slice(markStart, end)

  const gapAfter = text[end] === ' ' || (text[end] === '\t' && !isWord) ? 1 : 0
  const after = markStartingAt(text, end + gapAfter)
  const markEnd = end + gapAfter + (after?.text.length ?? 0)
  const leadsNumber = /^\s?\p{Sc}?-?\.?\d/u.test(text.slice(markEnd, markEnd + 5))
  return after && counts(after) && !leadsNumber ? text.slice(start, markEnd) : undefined
}

function standsAlone(text: string, mark: Mark, start: number): boolean {
  if (mark.weak || mark.trailing) return false
  const end = start + mark.text.length
  const rest = text.slice(end, end + 24)
  // A number, perhaps after a second mark. Or a dash for zero, a line to write on, or `$$` for a price class.
  const isFilled = /^\s*(?:[A-Z]{3}\s*)?(?:\(?[-+]?[.,]?\d|\p{Sc}|[-–—_])/u.test(rest)
  if (isFilled || rest.trimStart().search(UNFILLED) === 0) return false
  // A code may describe the next word, as in "we paid USD invoices".
  return /\p{Sc}$/u.test(mark.text)
    ? /^(?:[\s.,;!]|$)/.test(rest)
    : /^ *(?:[\n.,;!]|$)|^ (?:to|for|on|has|was) /.test(rest)
}
