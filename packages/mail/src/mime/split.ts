import { decodeText } from '@sinkbox/sink-kit'
import libmime from 'libmime'
import type { AttachmentStream } from 'mailparser'
import { isContainer, isMultipart, type Node, Outline, TooDeep } from './outline.ts'
import { PartParser } from './parser.ts'
import { type Part, toPart } from './parts.ts'

export interface Structure {
  /** With lower-case names, unfolded but not yet decoded. */
  headers: [string, string][]
  parts: Part[]
  tooDeep?: boolean
  /** Why the message could not be split into its parts. */
  unsplit?: string
}

/** Never rejects: what can't be split is kept as plain text. */
export async function splitParts(bytes: Buffer, maxDepth: number): Promise<Structure> {
  const outline = new Outline(maxDepth)
  const parser = new PartParser({ defaultInlineEmbedded: true }).watch((chunk) => outline.add(chunk))
  try {
    const leaves = await leavesOf(outline, await parser.parse(bytes))
    return {
      headers: headersOf(outline),
      parts: await Promise.all(leaves.map(toPart)),
      unsplit: [...outline.nodes.keys()].map((node) => doubtAbout(node, outline)).find(Boolean),
    }
  } catch (error) {
    if (error instanceof TooDeep) return { headers: headersOf(outline), parts: [], tooDeep: true }
    const reason = error instanceof Error ? error.message : error
    return {
      headers: headersOf(outline),
      parts: [{ contentType: 'text/plain', attached: false, bytes }],
      unsplit: `The MIME structure is unreadable (${reason}), so the message is kept as plain text.`,
    }
  }
}

/** Why a mail client might show something other than what mailparser makes of this node. */
function doubtAbout(node: Node, { parents }: Outline): string | undefined {
  const linesOf = (name: string) => (node.headers ? node.headers.get(name) : [])
  if (isMultipart(node) && !parents.has(node))
    return 'A multipart body never uses its boundary, so it is kept as plain text.'
  if (node.parentNode && node.parentNode.contentType === 'multipart/digest' && linesOf('content-type').length === 0)
    return 'A mail inside a digest is kept as plain text.'
  const encodings = new Set(linesOf('content-transfer-encoding').map((line) => line.toLowerCase().replace(/\s/g, '')))
  return encodings.size > 1 ? 'A part names two transfer encodings, and Sinkbox used the first.' : undefined
}

/** What mailparser found, in order, with the containers that hold no part in their places. */
async function leavesOf({ nodes, parents }: Outline, found: AttachmentStream[]): Promise<AttachmentStream[]> {
  const leaves: AttachmentStream[] = []
  for (const [node, body] of nodes) {
    const own = isContainer(node) ? undefined : found.shift()
    if (!parents.has(node)) leaves.push(...(own ? [own] : await parseAsLeaf(node, body)))
  }
  return leaves
}

/** A multipart becomes plain text: of two Content-Type headers, the first counts. */
function parseAsLeaf(node: Node, body: Buffer[]): Promise<AttachmentStream[]> {
  const plain = libmime.buildHeaderValue({ value: 'text/plain', params: { charset: node.charset || 'utf-8' } })
  const label = Buffer.from(isMultipart(node) ? `Content-Type: ${plain}\r\n` : '')
  return new PartParser({ ignoreEmbedded: true }).parse(Buffer.concat([label, node.getHeaders(), ...body]))
}

/** From the lines as sent: mailparser's own values are reworded, and keep only the first of some headers. */
function headersOf({ nodes }: Outline): [string, string][] {
  const [root] = nodes.keys()
  const lines = root?.headers ? root.headers.getList() : []
  return lines
    .filter(({ key }) => key !== '')
    .map(({ key, line }) => [key, libmime.decodeHeader(decodeText(Buffer.from(line, 'latin1')).text).value])
}
