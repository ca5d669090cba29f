// The one way in which a sink turns bytes into text. It never guesses: what does not decode is reported as unread.

import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js'
import { header, quote } from '@sinkbox/core'
import type { HttpRequest } from '../http/request.ts'

export interface Decoded {
  /** With U+FFFD for each byte that did not decode. */
  text: string
  /** Why `text` is not all that was sent. */
  unread?: string
}

/** The standard reads this label as windows-1252, which would garble the UTF-8 that many mailers send under it. */
const ASCII = /^(?:us-?)?ascii$/i

/** By the byte order mark, or else the declared charset, or else as UTF-8. */
export function decodeText(bytes: Uint8Array, charset = 'utf-8'): Decoded {
  const encoding = getBOMEncoding(bytes) ?? (ASCII.test(charset) ? 'utf-8' : normalizeEncoding(charset))
  if (!encoding || encoding === 'replacement') {
    return { text: new TextDecoder().decode(bytes), unread: `Sinkbox does not know the charset ${quote(charset)}.` }
  }
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes)
    // UTF-16 with no byte order mark is valid UTF-8, with a NUL beside each letter.
    return /\0[ -~]\0[ -~]\0/.test(text) ? { text, unread: 'It looks like UTF-16 that declares no charset.' } : { text }
  } catch {
    return {
      text: new TextDecoder(encoding).decode(bytes),
      unread: `Its bytes are not valid ${encoding.toUpperCase()}.`,
    }
  }
}

export function charsetOf(contentType = ''): string | undefined {
  return /;\s*charset\s*=\s*"?([\w.:-]+)/i.exec(contentType)?.[1]
}

export function bodyTextOf(request: HttpRequest): Decoded {
  const decoded = decodeText(request.body, charsetOf(header(request, 'content-type')))
  return { ...decoded, unread: request.unread ?? decoded.unread }
}
