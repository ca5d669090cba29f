import { type CurrencyToken, tokenEndingAt, tokenStartingAt } from './currency-tokens.ts'
import { withPlainNumerals } from './numerals.ts'

/** What programs print in place of a value that they lack. */
const NO_VALUE = String.raw`\b(?:NaN|undefined|null|None|Infinity)(?![a-z])|\bnan\b|\[object Object\]|<nil>|<no value>|%!\w`
/** `{{total}}`, `{0}`, `#{total}`, `<%= total %>`, `%s`, `%.2f`, `%(total)s`, `%TOTAL%` and `*|TOTAL|*`. */
const PLACEHOLDER = String.raw`\{\{[^{}\n]{0,60}\}\}|#?\{[\w.:$]{0,40}\}|<%=?[^%\n]{0,60}%>|%(?:\(\w{1,40}\))?(?:\.\d)?[sdf]\b|%[A-Za-z_]{3,40}%|\*\|\w{1,40}\|\*|\[(?:amount|total|price|AMOUNT|TOTAL|PRICE)\]`
const UNFILLED = new RegExp(`${NO_VALUE}|${PLACEHOLDER}`, 'g')
/** These are words too: "Discount (USD): None", "für null Euro". */
const ALSO_WORDS = new Set(['None', 'null', 'nan', 'Infinity'])

/** Words after which an amount is due, so that a token alone is not "prices in $" or a column's heading. */
const AMOUNT_IS_DUE =
  /\b(?:(?:total|subtotal|amount|refund|payment|price|fee|balance|due|betrag|summe|montant|importe)(?: ?:\s{0,3}| (?:of|is|was) {1,3})|(?:refunded|charged|paid|credited|owe|costs?)(?: you)?:? {1,3}|total\t)/gi

/** The places where a currency's token has no number, as written: `$NaN`, `{{total}} €`, `Total: $`. */
export function blankAmounts(original: string): string[] {
  const text = withPlainNumerals(original)
  const unfilled = [...text.matchAll(UNFILLED)].flatMap(
    ({ 0: filler, index }) => withItsToken(text, filler, index) ?? [],
  )
  const empty = [...text.matchAll(AMOUNT_IS_DUE)].flatMap(({ 0: lead, index }) => {
    const token = tokenStartingAt(text, index + lead.length)
    return token && standsAlone(text, token, index + lead.length) ? lead + token.text : []
  })
  return [...new Set([...unfilled, ...empty].map((written) => written.replace(/\s+/g, ' ')))]
}

/** Whether a program left a hole in the text, such as `NaN` or `{{total}}`. */
export function hasUnfilledValue(text: string): boolean {
  return /\b(?:NaN|undefined)\b|\[object Object\]|\{\{/.test(text)
}

function withItsToken(text: string, filler: string, start: number): string | undefined {
  const end = start + filler.length
  const isWord = ALSO_WORDS.has(filler)
  const counts = (token: CurrencyToken) =>
    !(token.weak && (isWord || token.text.length === 1)) && !(token.trailing && isWord)

  const lead = text.slice(Math.max(start - 4, 0), start)
  const [gapBefore = ''] = (isWord ? / ?-?$/ : /\)?:?[ \t]?-?$/).exec(lead) ?? []
  const before = tokenEndingAt(text, start - gapBefore.length)
  const tokenStart = start - gapBefore.length - (before?.text.length ?? 0)
  // In `40 € None`, and in `None € 40`, the token has its number.
  const followsNumber = /\d ?\(?$/.test(text.slice(Math.max(tokenStart - 3, 0), tokenStart)) && gapBefore !== ''
  if (before && counts(before) && !followsNumber) return text.slice(tokenStart, end)

  const gapAfter = text[end] === ' ' || (text[end] === '\t' && !isWord) ? 1 : 0
  const after = tokenStartingAt(text, end + gapAfter)
  const tokenEnd = end + gapAfter + (after?.text.length ?? 0)
  const leadsNumber = /^\s?\p{Sc}?-?\.?\d/u.test(text.slice(tokenEnd, tokenEnd + 5))
  return after && counts(after) && !leadsNumber ? text.slice(start, tokenEnd) : undefined
}

function standsAlone(text: string, token: CurrencyToken, start: number): boolean {
  if (token.weak || token.trailing) return false
  const end = start + token.text.length
  const rest = text.slice(end, end + 24)
  // A number, perhaps after a second token. Or a dash for zero, a line to write on, or `$$` for a price class.
  const isFilled = /^\s*(?:[A-Z]{3}\s*)?(?:\(?[-+]?[.,]?\d|\p{Sc}|[-–—_])/u.test(rest)
  if (isFilled || rest.trimStart().search(UNFILLED) === 0) return false
  // A code may describe the next word, as in "we paid USD invoices".
  return /\p{Sc}$/u.test(token.text)
    ? /^(?:[\s.,;!]|$)/.test(rest)
    : /^ *(?:[\n.,;!]|$)|^ (?:to|for|on|has|was) /.test(rest)
}
