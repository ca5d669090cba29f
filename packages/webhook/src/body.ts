import { isUtf8 } from 'node:buffer'
import {
  type Fields,
  type HttpRequest,
  header,
  type Json,
  markedEncoding,
  parseForm,
  parseJson,
  printable,
  toFields,
  type Upload,
} from '@sinkbox/core'

export interface WebhookBody {
  text?: string
  json?: Json
  form?: Fields
  files: Upload[]
  tooDeep?: boolean
  warnings: string[]
}

/** Reads a body in every way that fits it. It never rejects: what is broken stays text or bytes, with a warning. */
export async function readWebhookBody(request: HttpRequest, maxDepth: number): Promise<WebhookBody> {
  const contentType = header(request, 'content-type') ?? ''
  const type = contentType.split(';')[0]?.trim().toLowerCase() ?? ''
  const warnings: string[] = []
  if (request.body.length === 0) return { text: '', files: [], warnings }
  if (request.multipart) return { form: toFields(request.multipart.fields), files: request.multipart.files, warnings }

  const saysJson = /[/+]json$/.test(type)
  const saysForm = type === 'application/x-www-form-urlencoded'
  const saysText = saysJson || saysForm || /^text\/|[/+]xml$/.test(type)
  const text = await decodeText(request.body, contentType, saysText, warnings)
  if (text === undefined) return { files: [], warnings }

  // `curl -d` labels JSON as a form, and `fetch` labels it as text.
  if (saysJson || /^\s*[[{]/.test(text)) {
    try {
      return { text, json: parseJson(text, maxDepth), files: [], warnings }
    } catch (error) {
      if (error instanceof RangeError) return { text, files: [], warnings, tooDeep: true }
      if (saysJson) warnings.push(`The body is labelled JSON but is not valid: ${printable((error as Error).message)}.`)
    }
  }
  return { text, form: saysForm ? toFields(parseForm(text)) : undefined, files: [], warnings }
}

async function decodeText(bytes: Uint8Array, contentType: string, saysText: boolean, warnings: string[]) {
  const charset = (saysText && markedEncoding(bytes)) || /;\s*charset="?([\w.:-]+)/i.exec(contentType)?.[1]
  if (!charset || /^utf-?8$/i.test(charset)) {
    if (isUtf8(bytes) && (saysText || !bytes.includes(0))) return new TextDecoder().decode(bytes)
    if (!saysText) return undefined
    warnings.push('The body is labelled as text but is not valid UTF-8.')
    return new TextDecoder().decode(bytes)
  }
  // Node 20's own decoder misreads windows-1252, euro sign included.
  const { decode } = await import('libmime/lib/charset.js')
  return decode(Buffer.from(bytes), charset)
}
