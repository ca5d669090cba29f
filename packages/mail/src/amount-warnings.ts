import {
  blankAmounts,
  hasUnfilledValue,
  listed,
  minorIn,
  printable,
  remembered,
  type StatedAmount,
  statedAmounts,
} from '@sinkbox/core'

/** `mentions` holds when one part has the amount, so these say when another part lacks it or contradicts it. */
export function amountWarnings(subject: string, text: string, visibleText: string): string[] {
  const places = { subject, 'text part': text, 'HTML part': visibleText }
  const blanks = Object.entries(places).flatMap(([place, words]) => {
    const found = blankAmounts(words).map((written) => `"${printable(written)}"`)
    return found.length > 0 ? `The ${place} has a currency with no amount: ${listed(found)}.` : []
  })
  return text && visibleText ? [...blanks, ...differingAmounts(text, visibleText)] : blanks
}

function differingAmounts(text: string, visibleText: string): string[] {
  const textPart = { text, amounts: statedAmounts(text) }
  const htmlPart = { text: visibleText, amounts: statedAmounts(visibleText) }
  const differences = [
    { part: 'text', only: lackedBy(htmlPart, textPart) },
    { part: 'HTML', only: lackedBy(textPart, htmlPart) },
  ].flatMap(({ part, only }) => (only.length > 0 ? `only the ${part} part states ${printable(listed(only))}` : []))
  return differences.length > 0 ? [`The text and HTML parts state different amounts: ${differences.join('; ')}.`] : []
}

interface Part {
  text: string
  amounts: readonly StatedAmount[]
}

/** A part with no amount at all is taken for a stub ("View this in a browser"), unless it shows where one was lost. */
function lackedBy(part: Part, other: Part): string[] {
  const lacked = onlyIn(other.amounts, part.amounts)
  if (lacked.length === 0 || part.amounts.some(({ named }) => named)) return lacked
  return hasUnfilledValue(part.text) || repeatsWithoutAmount(part.text, other.text) ? lacked : []
}

/** Whether `text` has a sentence of `other` word for word, but for its amount. */
function repeatsWithoutAmount(text: string, other: string): boolean {
  const wordings = new Set(sentencesOf(text).map((sentence) => wordsOf(sentence).join(' ')))
  return sentencesOf(other).some((sentence) => {
    const amounts = statedAmounts(sentence).filter(({ named }) => named)
    const inAmounts = new Set(amounts.flatMap(({ written }) => wordsOf(written)))
    const rest = wordsOf(sentence).filter((word) => !inAmounts.has(word))
    return amounts.length > 0 && rest.length > 0 && wordings.has(rest.join(' '))
  })
}

/** A line break may end a sentence or only wrap it, so both readings are given. */
function sentencesOf(text: string): string[] {
  const sentences = text.split(/[.!?]\s|[。！？]|\n\n/)
  return [...new Set([...sentences, ...sentences.flatMap((sentence) => sentence.split('\n'))])]
}

/** Without `null` and `None`, which may stand where an amount was. */
function wordsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? []
  return words.filter((word) => word !== 'null' && word !== 'none')
}

/** They are the same amount without any arithmetic. Every `$` has the very same list of currencies. */
function isWrittenAlike(one: StatedAmount, other: StatedAmount | undefined): boolean {
  if (!other || one.unreadable || other.unreadable) return false
  return one.numeral === other.numeral && one.named === other.named && one.currencies === other.currencies
}

/** Every `$` has the same long list of currencies. */
const joined = remembered((currencies: readonly string[]) => currencies.join())

function onlyIn(these: readonly StatedAmount[], those: readonly StatedAmount[]): string[] {
  // The two parts of a mail mostly state the same amounts in the same order.
  if (these.every((amount, position) => isWrittenAlike(amount, those[position]))) return []
  const formOf = ({ written, numeral, named, currencies, unreadable }: StatedAmount) =>
    unreadable ? written : `${numeral} ${named} ${currencies && joined(currencies)}`
  const formsThere = new Set(those.map(formOf))
  const valuesByCurrency = new Map<string, Set<bigint | undefined>>()
  function isAmongThose(amount: StatedAmount, currency: string): boolean {
    const values = valuesByCurrency.get(currency) ?? new Set(those.map((other) => minorIn(other, currency)))
    valuesByCurrency.set(currency, values)
    const value = minorIn(amount, currency)
    return value !== undefined && values.has(value)
  }
  const missing = these.filter(
    (amount) =>
      amount.named &&
      !formsThere.has(formOf(amount)) &&
      !amount.currencies?.some((currency) => isAmongThose(amount, currency)),
  )
  return [...new Set(missing.map(({ written }) => written))]
}
