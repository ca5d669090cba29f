import { isUtf8 } from 'node:buffer'
import { Splitter, type SplitterChunk } from '@zone-eu/mailsplit'
import { decode as decodeBase64 } from 'libbase64'
import libmime from 'libmime'
import { decode, normalizeCharset } from 'libmime/lib/charset.js'
import { decode as decodeQuotedPrintable } from 'libqp'

type Node = Extract<SplitterChunk, { type: 'node' }>

/** A leaf of the MIME tree, with its transfer encoding undone. */
export interface Part {
  contentType: string
  charset?: string
  filename?: string
  contentId?: string
  attached: boolean
  /** For format=flowed text: whether a soft break's space is to be deleted. */
  flowed?: { delSp: boolean }
  bytes: Buffer
}

export interface Structure {
  /** With lower-case names, unfolded but not yet decoded. */
  headers: [string, string][]
  parts: Part[]
  tooDeep?: boolean
  warnings: string[]
}

/** Never rejects: what can't be split is kept as plain text. */
export async function splitParts(bytes: Buffer, maxDepth: number): Promise<Structure> {
  const bodies = new Map<Node, Buffer[]>()
  const parents = new Set<unknown>()
  const depths = new Map<unknown, number>()
  const warnings: string[] = []
  try {
    for await (const chunk of new Splitter({ defaultInlineEmbedded: true }).end(
      bytes,
    ) as AsyncIterable<SplitterChunk>) {
      if (chunk.type === 'node') {
        bodies.set(chunk, [])
        parents.add(chunk.parentNode)
        const depth = (depths.get(chunk.parentNode) ?? 0) + 1
        if (depth > maxDepth) return { headers: headersOf([...bodies.keys()][0]), parts: [], warnings, tooDeep: true }
        depths.set(chunk, depth)
      } else if (chunk.type === 'body' || (chunk.node.multipart && !parents.has(chunk.node))) {
        bodies.get(chunk.node)?.push(chunk.value)
      }
    }
  } catch (error) {
    warnings.push(
      `The MIME structure is unreadable (${(error as Error).message}), so the message is kept as plain text.`,
    )
    const [root] = bodies.keys()
    return { headers: headersOf(root), parts: [{ contentType: 'text/plain', attached: false, bytes }], warnings }
  }

  const leaves = [...bodies].filter(([node]) => !parents.has(node))
  if (leaves.some(([node]) => node.multipart))
    warnings.push('A multipart body never uses its boundary, so it is kept as plain text.')
  const parts = leaves.map(([node, chunks]) => toPart(node, Buffer.concat(chunks)))
  return { headers: headersOf([...bodies.keys()][0]), parts, warnings }
}

function decodeTransfer({ encoding }: Node, encoded: Buffer): Buffer {
  // Node would read a stray "-" or "_" as a digit of base64url, and garble all that follows.
  if (encoding === 'base64') return decodeBase64(encoded.toString('latin1').replace(/[-_]/g, ''))
  return encoding === 'quoted-printable' ? decodeQuotedPrintable(encoded) : encoded
}

function toPart(node: Node, encoded: Buffer): Part {
  const contentId = node.headers ? node.headers.getFirst('content-id').replace(/^<|>$/g, '') : ''
  return {
    contentType: (!node.multipart && node.contentType) || 'text/plain',
    charset: node.charset || undefined,
    filename: node.filename || undefined,
    contentId: contentId || undefined,
    attached: node.disposition === 'attachment',
    flowed: node.flowed ? { delSp: node.delSp } : undefined,
    bytes: decodeTransfer(node, encoded),
  }
}

function headersOf(node: Node | undefined): [string, string][] {
  const lines = node?.headers ? node.headers.getList() : []
  return lines
    .filter(({ key }) => key !== '')
    .map(({ key, line }) => [key, libmime.decodeHeader(decodeText(Buffer.from(line, 'latin1'))).value])
}

/** Like a mail client, reads bytes with no label, or that their label can't explain, as UTF-8 or else windows-1252. */
function decodeText(bytes: Buffer, label?: string): string {
  const unlabelled = label === undefined || /^(?:us-?)?ascii$/i.test(label)
  const charset = unlabelled ? (isUtf8(bytes) ? 'utf-8' : 'windows-1252') : normalizeCharset(label)
  return decode(bytes, charset === 'ISO-8859-1' ? 'windows-1252' : charset)
}

export function textOf({ bytes, charset, contentType, flowed }: Part): string {
  const meta = /<meta[^>]{0,200}charset=["']?([\w-]+)/i
  const label = charset ?? (contentType === 'text/html' ? meta.exec(bytes.toString('latin1', 0, 2048))?.[1] : undefined)
  const text = decodeText(bytes, label).replace(/^\ufeff/, '')
  return (flowed ? libmime.decodeFlowed(text, flowed.delSp) : text).replace(/\r+\n/g, '\n')
}
