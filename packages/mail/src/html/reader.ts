import type { Anchor } from '@sinkbox/core'
import { type Appearance, appearanceOf, PLAIN } from './appearance.ts'
import type { Entry } from './css/style-sheet.ts'
import { Styler } from './css/styler.ts'
import type { Listener, Tag } from './parse-html.ts'
import { VisibleText } from './visible-text.ts'

/** Goes through a document in order, and keeps the text and the links that show. */
export class Reader implements Listener {
  readonly #styler = new Styler()
  readonly #text = new VisibleText()
  readonly #anchors: Anchor[] = []
  readonly #open: Appearance[] = []
  /** The link that is open: where its text begins, and how deep it is. */
  #link: { anchor: Anchor; position: number; depth: number } | undefined

  get #current(): Appearance {
    return this.#open.at(-1) ?? PLAIN
  }

  open(tag: Tag, rules?: Entry[]): void {
    const appearance = appearanceOf(tag, this.#styler.styleOf(tag, rules), this.#current)
    this.#open.push(appearance)
    if (tag.name === 'a') this.#endLink()
    if (appearance.removed) return
    this.#text.part(appearance.gap)
    if (tag.name === 'a' || tag.name === 'area') this.#addLink(tag)
    if (tag.name === 'img' && this.#link) this.#link.anchor.text ||= tag.attributes.alt?.trim() ?? ''
  }

  text(text: string): void {
    this.#text.add(text, this.#current)
  }

  close(): void {
    if (this.#link?.depth === this.#open.length) this.#endLink()
    if (!this.#current.removed) this.#text.part(this.#current.gap)
    this.#open.pop()
  }

  result(): { visibleText: string; anchors: Anchor[] } {
    return { visibleText: this.#text.since(0), anchors: this.#anchors }
  }

  #addLink({ name, attributes }: Tag): void {
    const url = attributes.href?.trim()
    if (!url || url.startsWith('#')) return
    const anchor = { text: attributes.alt ?? '', url }
    this.#anchors.push(anchor)
    if (name === 'a') this.#link = { anchor, position: this.#text.position, depth: this.#open.length }
  }

  #endLink(): void {
    if (!this.#link) return
    const shown = this.#text.since(this.#link.position).replace(/\s+/g, ' ')
    if (shown) this.#link.anchor.text = shown
    this.#link = undefined
  }
}
