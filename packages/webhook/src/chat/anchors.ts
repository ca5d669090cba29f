import { type Anchor, bareAnchors, isPlainObject } from '@sinkbox/core'
import { withoutEmphasis } from './chat.ts'

/** `[label](url)`, whose URL may hold brackets of its own, stand in angle brackets, or have a title after it. */
const MARKDOWN_LINK =
  /\[([^[\]\n]{1,500})\]\(<?(https?:(?:[^\s()<>]|\([^\s()]{0,200}\)){1,2000})>?(?: "[^"\n]{0,200}")?\)/g

export function withLinksAsLabels(markdown: string): string {
  return markdown.replace(MARKDOWN_LINK, '$1')
}

export function markdownAnchors(markdown: string): Anchor[] {
  const labelled = [...markdown.matchAll(MARKDOWN_LINK)].map(([, label = '', url = '']) => ({
    text: withoutEmphasis(label),
    url,
  }))
  // What a link shows may look like a URL, but leads where the link does.
  return [...labelled, ...bareAnchors(markdown.replace(MARKDOWN_LINK, ' '))]
}

/** A link that a payload gives as two members, if it has the URL. */
export function anchorOf(label: unknown, url: unknown): Anchor[] {
  if (typeof url !== 'string' || url === '') return []
  return [{ text: typeof label === 'string' && label !== '' ? label : url, url }]
}

/** The objects of a payload that lie under these keys, at any depth. */
export function objectsIn(node: unknown, keys: readonly string[]): Record<string, unknown>[] {
  if (Array.isArray(node)) return node.flatMap((item) => objectsIn(item, keys))
  return isPlainObject(node) ? [node, ...keys.flatMap((key) => objectsIn(node[key], keys))] : []
}

export function distinct(anchors: Anchor[]): Anchor[] {
  return [...new Map(anchors.map((anchor) => [JSON.stringify([anchor.text, anchor.url]), anchor])).values()]
}
