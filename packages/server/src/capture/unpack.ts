import { type HttpHead, header, printable } from '@sinkbox/core'
import type { HttpRequest, Upload } from '@sinkbox/sink-kit'
import { inflate } from './inflate.ts'

/** Undoes a body's Content-Encoding, and splits a multipart one. It never rejects: what is broken gets a warning. */
export async function unpack(
  head: HttpHead,
  raw: Uint8Array,
  maxBytes: number,
): Promise<HttpRequest & { tooLarge?: boolean }> {
  const { method, path, query, headers, url } = head
  const { body, warnings, tooLarge, unread } = await inflate(raw, String(headers['content-encoding'] ?? ''), maxBytes)
  const request = { method, path, query, headers, url, raw, body, warnings, tooLarge, unread }
  const contentType = header(head, 'content-type') ?? ''
  if (raw.length === 0 || !/^\s*multipart\/form-data\s*(?:;|$)/i.test(contentType)) return request
  try {
    return { ...request, multipart: await readMultipart(request.body, contentType) }
  } catch (error) {
    const broken = `The multipart body is broken: ${printable((error as Error).message)}.`
    return { ...request, warnings: [...warnings, broken], unread: unread ?? broken }
  }
}

async function readMultipart(bytes: Uint8Array, contentType: string): Promise<HttpRequest['multipart']> {
  const { Busboy } = (await import('@fastify/busboy')).default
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
    parser.on('error', reject).on('finish', () => {
      // The parser decodes each field by its own charset, and says nothing when that fails.
      const isGarbled = fields.some((pair) => pair.join('').includes('\ufffd'))
      resolve({ fields, files, unread: isGarbled ? 'A field of its form did not decode.' : undefined })
    })
    parser.end(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
  })
}
