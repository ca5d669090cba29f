import type { SplitterChunk } from '@zone-eu/mailsplit'

export type Node = Extract<SplitterChunk, { type: 'node' }>

export class TooDeep extends Error {}

export const isMultipart = ({ contentType }: Node) => /^multipart\//.test(contentType || '')

/** A multipart or a forwarded mail. mailparser hands over the parts inside it, and nothing if it holds none. */
export const isContainer = (node: Node) => isMultipart(node) || node.messageNode === true

/** The shape of a message, which mailparser neither limits nor reports. */
export class Outline {
  /** Every node in order, with the raw body of each container for as long as it holds no part. */
  readonly nodes = new Map<Node, Buffer[]>()
  readonly parents = new Set<Node | false>()
  readonly #depths = new Map<Node | false, number>()
  readonly #maxDepth: number

  constructor(maxDepth: number) {
    this.#maxDepth = maxDepth
  }

  /** Notes a chunk, and says whether mailparser should get it. */
  add(chunk: SplitterChunk): boolean {
    if (chunk.type === 'node') {
      const depth = (this.#depths.get(chunk.parentNode) ?? 0) + 1
      this.#depths.set(chunk, depth)
      this.nodes.set(chunk, [])
      this.parents.add(chunk.parentNode)
      if (depth > this.#maxDepth) throw new TooDeep()
      return true
    }
    const { node, type, value } = chunk
    if (isContainer(node) && !this.parents.has(node)) this.nodes.get(node)?.push(value)
    // Even plain text may name a boundary. mailparser would drop the text after one that opens no part.
    const owner = this.nodes.has(node) ? node : node.parentNode
    return type === 'body' || this.parents.has(owner)
  }
}
