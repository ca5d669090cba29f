import {
  type BaseEffect,
  codesIn,
  type EmailEffect,
  linksIn,
  listed,
  minorIn,
  printable,
  type StatedAmount,
  statedAmounts,
} from '@sinkbox/core'
import { readHtml } from './html/read-html.ts'

/** What an email effect says about the mail itself, however it was sent. */
export type Mail = Omit<EmailEffect, Exclude<keyof BaseEffect, 'warnings'> | 'kind'>

/** All that is derived from a mail's subject and bodies. */
export function readBodies(subject: string, text: string, html: string) {
  const { visibleText, anchors, warnings } = readHtml(html)
  const linked = new Set(anchors.map(({ url }) => url))
  // What a link shows may look like a URL, but leads where the link does.
  const labels = new Set(anchors.map((anchor) => anchor.text))
  const shown = linksIn(visibleText).filter((url) => !labels.has(url))
  const bare = [...new Set([...shown, ...linksIn(text)])].filter((url) => !linked.has(url))
  return {
    subject,
    text,
    html,
    visibleText,
    links: [...linked, ...bare],
    anchors: [...anchors, ...bare.map((url) => ({ text: url, url }))],
    codes: codesIn([subject, visibleText, text]),
    warnings: [...warnings, ...(text && visibleText ? differingAmounts(text, visibleText) : [])],
  }
}

/** A part with no amount at all is taken for a placeholder, not a contradiction. */
function differingAmounts(text: string, visibleText: string): string[] {
  const [inText = [], inHtml = []] = [text, visibleText].map(statedAmounts)
  if (!inText.some(({ named }) => named) || !inHtml.some(({ named }) => named)) return []
  const differences = [
    { part: 'text', only: onlyIn(inText, inHtml) },
    { part: 'HTML', only: onlyIn(inHtml, inText) },
  ].flatMap(({ part, only }) => (only.length > 0 ? `only the ${part} part states ${printable(listed(only))}` : []))
  return differences.length > 0 ? [`The text and HTML parts state different amounts: ${differences.join('; ')}.`] : []
}

function onlyIn(these: StatedAmount[], those: StatedAmount[]): string[] {
  const formOf = ({ numeral, named, currencies }: StatedAmount) => `${numeral} ${named} ${currencies}`
  const formsThere = new Set(those.map(formOf))
  const valuesByCurrency = new Map<string, Set<bigint | undefined>>()
  function isAmongThose(amount: StatedAmount, currency: string): boolean {
    const values = valuesByCurrency.get(currency) ?? new Set(those.map((other) => minorIn(other, currency)))
    valuesByCurrency.set(currency, values)
    return values.has(minorIn(amount, currency))
  }
  const missing = these.filter(
    (amount) =>
      amount.named &&
      !formsThere.has(formOf(amount)) &&
      !amount.currencies?.some((currency) => isAmongThose(amount, currency)),
  )
  return [...new Set(missing.map(({ written }) => written))]
}
