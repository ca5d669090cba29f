import type { Tag } from '../parse-html.ts'
import { cascade, inlineDeclarations, type Style } from './declarations.ts'
import type { Entry } from './style-sheet.ts'

/** Works out styles for one mail. Mail repeats a few long styles many times, so each is worked out once. */
export class Styler {
  readonly #inline = new Map<string, Style>()
  readonly #ruled = new Map<string, Style>()

  styleOf({ attributes: { style = '' } }: Tag, rules: Entry[] = []): Style {
    const cache = rules.length > 0 ? this.#ruled : this.#inline
    const key = rules.length > 0 ? `${rules.map(({ order }) => order)} ${style}` : style
    const known = cache.get(key)
    if (known) return known
    const computed = cascade([...rules.flatMap(({ declarations }) => declarations), ...inlineDeclarations(style)])
    cache.set(key, computed)
    return computed
  }
}
