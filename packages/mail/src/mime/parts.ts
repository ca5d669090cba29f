import { type Decoded, decodeText } from '@sinkbox/sink-kit'
import { Splitter, type SplitterChunk } from '@zone-eu/mailsplit'
import { decode as decodeBase64 } from 'libbase64'
import libmime from 'libmime'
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
  /** Why `bytes` are not its content. */
  unread?: string
}

export interface Structure {
  /** With lower-case names, unfolded but not yet decoded. */
  headers: [string, string][]
  parts: Part[]
  tooDeep?: boolean
  /** Why the message could not be split into its parts. */
  unsplit?: string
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
    return {
      headers: headersOf(root),
      parts: [{ contentType: 'text/plain', attached: false, bytes }],
      warnings,
      unsplit: warnings[0],
    }
  }

  const leaves = [...bodies].filter(([node]) => !parents.has(node))
  if (leaves.some(([node]) => node.multipart))
    warnings.push('A multipart body never uses its boundary, so it is kept as plain text.')
  const parts = leaves.map(([node, chunks]) => toPart(node, Buffer.concat(chunks)))
  return { headers: headersOf([...bodies.keys()][0]), parts, warnings, unsplit: warnings[0] }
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
    unread: /^(?:|[78]-?bits?|binary|base64|quoted-printable)$/.test(node.encoding || '')
      ? undefined
      : `Sinkbox does not know the transfer encoding ${node.encoding}.`,
  }
}

function headersOf(node: Node | undefined): [string, string][] {
  const lines = node?.headers ? node.headers.getList() : []
  return lines
    .filter(({ key }) => key !== '')
    .map(({ key, line }) => [key, libmime.decodeHeader(decodeText(Buffer.from(line, 'latin1')).text).value])
}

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
