import { header } from '@sinkbox/core'
import type { HttpRequest } from '../http/request.ts'
import { charsetOf, decodeText } from './decode.ts'

export interface DecodedForm {
  pairs: [string, string][]
  /** Why some value is not all that was sent. */
  unread?: string
}

/** The pairs of a query string or a form body, in order. Its escapes stand for bytes of `charset`. */
export function decodeForm(encoded: Uint8Array | string, charset?: string): DecodedForm {
  let unread: string | undefined
  function decode(component: string): string {
    const spaced = component.replaceAll('+', ' ')
    if (!/[^ -$&-~]/.test(spaced)) return spaced
    const bytes = spaced.replace(/%([\da-f]{2})/gi, (_all, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    const decoded = decodeText(Buffer.from(bytes, 'latin1'), charset)
    unread ??= decoded.unread
    return decoded.text
  }
  const fields = Buffer.from(encoded).toString('latin1').split('&').filter(Boolean)
  const pairs = fields.map((field): [string, string] => {
    const equals = field.includes('=') ? field.indexOf('=') : field.length
    return [decode(field.slice(0, equals)), decode(field.slice(equals + 1))]
  })
  return { pairs, unread }
}

/** A request's body, read as a form. */
export function formOf(request: HttpRequest): DecodedForm {
  const form = decodeForm(request.body, charsetOf(header(request, 'content-type')))
  return { ...form, unread: request.unread ?? form.unread }
}
