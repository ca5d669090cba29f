import { promisify } from 'node:util'
import zlib from 'node:zlib'

type Inflater = (bytes: Uint8Array, options: { maxOutputLength: number }) => Promise<Uint8Array>

const gunzip: Inflater = promisify(zlib.gunzip)
const INFLATERS = new Map<string, Inflater>([
  ['identity', async (bytes) => bytes],
  ['gzip', gunzip],
  ['x-gzip', gunzip],
  ['br', promisify(zlib.brotliDecompress)],
  // Some clients leave out the zlib wrapper, whose first byte ends in 8.
  [
    'deflate',
    (bytes, options) => promisify(((bytes[0] ?? 0) & 15) === 8 ? zlib.inflate : zlib.inflateRaw)(bytes, options),
  ],
])

export interface Inflated {
  body: Uint8Array
  warnings: string[]
  tooLarge?: boolean
  unread?: string
}

/** Undoes a Content-Encoding. A body that won't inflate stays as it is, with a warning. */
export async function inflate(raw: Uint8Array, contentEncoding: string, maxBytes: number): Promise<Inflated> {
  const encodings = raw.length > 0 ? (contentEncoding.toLowerCase().match(/[^\s,]+/g) ?? []) : []
  let body = raw
  for (const encoding of encodings.reverse()) {
    try {
      const inflater = INFLATERS.get(encoding)
      if (!inflater) throw new Error('Sinkbox does not know that encoding')
      body = await inflater(body, { maxOutputLength: maxBytes })
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      if (code === 'ERR_BUFFER_TOO_LARGE') return { body: raw, warnings: [], tooLarge: true }
      const unread = `The body is not readable as Content-Encoding ${encoding}: ${message}.`
      return { body: raw, warnings: [unread], unread }
    }
  }
  return { body, warnings: [] }
}
