import { type Decoded, decodeText } from '@sinkbox/sink-kit'
import libmime from 'libmime'
import type { AttachmentStream, HeaderValue, StructuredHeader } from 'mailparser'

/** A leaf of the MIME tree, with its transfer encoding undone. */
export interface Part {
  /** Its place in the tree, such as `1.2`. */
  partId?: string
  contentType: string
  charset?: string
  filename?: string
  contentId?: string
  attached: boolean
  /** For format=flowed text: whether a soft break's space is to be deleted. */
  flowed?: { delSp: boolean }
  bytes: Buffer
  /** Why `bytes` are not its content. */
  unread?: string
}

const UNTYPED = 'application/octet-stream'
const KNOWN_ENCODING = /^(?:|[78]-?bits?|binary|base64|quoted-printable)$/

export async function toPart(found: AttachmentStream): Promise<Part> {
  const header = found.headers.get('content-type')
  const type = isStructured(header) ? header : undefined
  const isSetTo = (name: string, value: string) => type?.params[name]?.trim().toLowerCase() === value
  // mailparser would guess a better type from the file's name.
  const contentType = type?.value.toLowerCase() === UNTYPED ? UNTYPED : found.contentType || 'text/plain'
  const encoding = withoutComments(String(found.headers.get('content-transfer-encoding') ?? '')).toLowerCase()
  const isFlowed = found.contentType === 'text/plain' && isSetTo('format', 'flowed')
  return {
    partId: found.partId ?? undefined,
    contentType,
    charset: type?.params.charset || undefined,
    filename: found.filename,
    contentId: found.cid || undefined,
    attached: found.contentDisposition === 'attachment',
    flowed: isFlowed ? { delSp: isSetTo('delsp', 'yes') } : undefined,
    bytes: Buffer.concat(await found.content.toArray()),
    unread: KNOWN_ENCODING.test(encoding) ? undefined : `Sinkbox does not know the transfer encoding ${encoding}.`,
  }
}

const withoutComments = (value: string) => value.replace(/^([^(]*)\(.*\)/, '$1').trim()

const isStructured = (header?: HeaderValue): header is StructuredHeader =>
  typeof header === 'object' && 'params' in header

/** A text with a file's name is a file, unless the message has no other body. */
export function sortParts(parts: Part[]): { bodies: Part[]; files: Part[] } {
  const texts = parts.filter(isInlineText)
  const unnamed = texts.filter(({ filename }) => !filename)
  const bodies = new Set(unnamed.length > 0 ? unnamed : texts)
  return { bodies: [...bodies], files: parts.filter((part) => !bodies.has(part)) }
}

export const isInlineText = (part: Part) => !part.attached && ['text/plain', 'text/html'].includes(part.contentType)

/** HTML may declare its charset by itself. */
export function charsetIn({ bytes, charset, contentType }: Part): string | undefined {
  const meta = /<meta[^>]{0,200}charset=["']?([\w-]+)/i
  return charset ?? (contentType === 'text/html' ? meta.exec(bytes.toString('latin1', 0, 2048))?.[1] : undefined)
}

export function textOf(part: Part): Decoded {
  const { text, unread = part.unread } = decodeText(part.bytes, charsetIn(part))
  const unflowed = part.flowed ? libmime.decodeFlowed(text, part.flowed.delSp) : text
  return { text: unflowed.replace(/\r+\n/g, '\n'), unread }
}
