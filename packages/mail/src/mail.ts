import { type BaseEffect, codesIn, linksIn } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import { amountWarnings } from './amount-warnings.ts'
import { isTooDense, TOO_DENSE } from './density.ts'
import { readHtml } from './html/read-html.ts'

/** What an email effect says about the mail itself, however it was sent. */
export type Mail = Omit<EmailEffect, Exclude<keyof BaseEffect, 'warnings'> | 'kind'>

/** All that is derived from a mail's subject and bodies. With an `excess`, it is only their start. */
export function readBodies(subject: string, text: string, html: string) {
  if (!isTooDense([subject, text, html])) return { ...derivedFrom(subject, text, html), excess: undefined }
  return { ...derivedFrom(startOf(subject), startOf(text), startOf(html)), excess: TOO_DENSE }
}

/** As much of a refused text as it takes to show what it was. It is a copy, since a slice keeps the whole alive. */
export const startOf = (text: string) => structuredClone(text.slice(0, 64 * 1024))

function derivedFrom(subject: string, text: string, html: string) {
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
    unreadStyles: warnings[0],
    warnings: [...warnings, ...amountWarnings(subject, text, visibleText)],
  }
}
