import { type BaseEffect, codesIn, linksIn } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import { amountWarnings } from './amount-warnings.ts'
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
    unreadStyles: warnings[0],
    warnings: [...warnings, ...amountWarnings(subject, text, visibleText)],
  }
}
