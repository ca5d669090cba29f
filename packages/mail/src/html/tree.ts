import { parseHtml, type Tag } from './parse-html.ts'

export interface Element extends Tag {
  parent: Element | null
  /** The element before it in its parent. */
  previous: Element | null
  children: Node[]
}

export type Node = Element | string

export function isElement(node: Node): node is Element {
  return typeof node !== 'string'
}

/** The document as selectors see it. Its `<style>` elements are listed apart, in order. */
export function buildTree(html: string): { nodes: Node[]; styles: Element[]; tooDeep: boolean } {
  const nodes: Node[] = []
  const styles: Element[] = []
  const open: Element[] = []
  /** Each parent's last element so far. Looking back for it through a long run of text would be slow. */
  const lastIn = new Map<Element | null, Element>()

  function append({ name, attributes }: Tag, parent: Element | null): Element {
    const siblings = parent?.children ?? nodes
    const element = { name, attributes, parent, previous: lastIn.get(parent) ?? null, children: [] }
    siblings.push(element)
    lastIn.set(parent, element)
    return element
  }

  /** A browser puts a `<tbody>` between a table and its rows. */
  function parentFor({ name }: Tag): Element | null {
    const parent = open.at(-1) ?? null
    if (name !== 'tr' || parent?.name !== 'table') return parent
    const last = lastIn.get(parent)
    return last?.name === 'tbody' ? last : append({ name: 'tbody', attributes: {} }, parent)
  }

  function setAside(tag: Tag): Element {
    const style = { ...tag, parent: null, previous: null, children: [] }
    if (!open.some(({ name }) => name === 'template')) styles.push(style)
    return style
  }

  const { tooDeep } = parseHtml(withImpliedTags(html), {
    open: (tag) => open.push(tag.name === 'style' ? setAside(tag) : append(tag, parentFor(tag))),
    text: (text) => (open.at(-1)?.children ?? nodes).push(text),
    close: () => open.pop(),
  })
  return { nodes, styles, tooDeep }
}

/** A rule such as `body .note` applies to a fragment too. */
function withImpliedTags(html: string): string {
  const root = /<html\b/i.test(html) ? '' : '<html>'
  const body = /<body\b/i.test(html) ? '' : '<body>'
  return root + body + html
}
