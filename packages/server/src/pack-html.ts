import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { EmailEffect } from '@sinkbox/core'

const packed = new WeakMap<object, string>()

function unpacked(this: EmailEffect): string {
  return inflateRawSync(Buffer.from(packed.get(this) ?? '', 'latin1')).toString()
}

/** Keeps a mail's HTML compressed, behind a getter. It is the bulk of a mail, and few matchers read it. */
export function packHtml(effect: EmailEffect): void {
  const { html, links, anchors } = effect
  // UTF-8 can't hold half of a surrogate pair.
  if (html.length < 2000 || !html.isWellFormed()) return
  packed.set(
    effect,
    deflateRawSync(html, { level: 1, memLevel: 4, windowBits: 12, chunkSize: 4096 }).toString('latin1'),
  )
  Object.defineProperty(effect, 'html', { get: unpacked, enumerable: true })
  // A link is a slice of the HTML, and would keep all of it alive.
  Object.assign(effect, JSON.parse(JSON.stringify({ links, anchors })))
}
