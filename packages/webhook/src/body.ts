import { isUtf8 } from 'node:buffer'
import {
  type Fields,
  type HttpRequest,
  header,
  type Json,
  parseForm,
  parseJson,
  printable,
  toFields,
} from '@sinkbox/core'

export interface Upload {
  field: string
  filename: string
  contentType: string
  bytes: Uint8Array
}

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

  if (type === 'multipart/form-data') {
    try {
      return { ...(await readMultipart(request.body, contentType)), warnings }
    } catch (error) {
      warnings.push(`The multipart body is broken: ${printable((error as Error).message)}.`)
    }
  }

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
  const utf16 =
    bytes[0] === 0xff && bytes[1] === 0xfe
      ? 'utf-16le'
      : bytes[0] === 0xfe && bytes[1] === 0xff
        ? 'utf-16be'
        : undefined
  const charset = (saysText && utf16) || /;\s*charset="?([\w.:-]+)/i.exec(contentType)?.[1]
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

async function readMultipart(bytes: Uint8Array, contentType: string): Promise<Pick<WebhookBody, 'form' | 'files'>> {
  const { Busboy } = await import('@fastify/busboy')
  return new Promise((resolve, reject) => {
    const fields: [string, string][] = []
    const files: Upload[] = []
    const limits = { fieldSize: Infinity, fieldNameSize: Infinity, parts: Infinity }
    const parser = new Busboy({ headers: { 'content-type': contentType }, preservePath: true, limits })
    parser.on('field', (name, value) => fields.push([name, value]))
    parser.on('file', (field, stream, filename = '', _encoding, type) => {
      const upload: Upload = { field, filename, contentType: type, bytes: new Uint8Array() }
      const chunks: Buffer[] = []
      files.push(upload)
      stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject)
      stream.on('end', () => {
        upload.bytes = Buffer.concat(chunks)
      })
    })
    parser.on('error', reject).on('finish', () => resolve({ form: toFields(fields), files }))
    parser.end(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
  })
}
