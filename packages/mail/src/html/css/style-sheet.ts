import { lazy } from '@sinkbox/core'
import { type Element, isElement, type Node } from '../tree.ts'
import type { Declaration } from './declarations.ts'
import { fitsScreen } from './media.ts'
import { type Rule, rulesOf } from './rules.ts'
import { keyOf, keysOf, lengthOf, parseSelectors, specificityOf, testOf } from './selectors.ts'

/** A rule under one of its selectors. */
export interface Entry {
  /** Its place in the sheet. */
  order: number
  specificity: number
  declarations: Declaration[]
  test: () => (element: Element) => boolean
}

export interface Matched {
  /** Each element's rules, in rising order of rank. */
  rules: Map<Element, Entry[]>
  /** No rule that could show or hide text was passed over. */
  complete: boolean
}

const MOST_CSS_CHARACTERS = 1_000_000
const MOST_SELECTORS = 50_000
/** A value is read again for each element, and css-select parses some selectors in a time that is quadratic. */
const LONGEST_VALUE_OR_SELECTOR = 1000
/** A selector such as `i b b b b b` takes a time that is exponential in its length, so a mail's steps are counted. */
const MOST_STEPS = 5_000_000

/** The rules of all of a mail's `<style>` elements. */
class StyleSheet {
  /** By `keyOf`, so that an element is tested against few of a large sheet's rules. */
  readonly #entries = new Map<string, Entry[]>()
  readonly #complete: boolean
  #count = 0
  #steps = 0

  /** It throws on CSS that is too large or too broken. */
  constructor(sources: string[]) {
    const read = sources.map(rulesOf)
    for (const rule of read.flatMap(({ rules }) => rules)) this.#add(rule)
    this.#complete = read.every(({ complete }) => complete)
  }

  #add({ selectors, declarations }: Rule): void {
    for (const { value } of declarations) ensureAtMost(LONGEST_VALUE_OR_SELECTOR, value.length)
    for (const parts of parseSelectors(selectors)) {
      ensureAtMost(LONGEST_VALUE_OR_SELECTOR, lengthOf(parts))
      ensureAtMost(MOST_SELECTORS, this.#count + 1)
      const key = keyOf(parts)
      const entries = this.#entries.get(key) ?? []
      const test = lazy(() => testOf(parts, (steps) => this.#spend(steps)))
      entries.push({ order: this.#count++, specificity: specificityOf(parts), declarations, test })
      this.#entries.set(key, entries)
    }
  }

  /** It throws when it takes too many steps. */
  match(nodes: Node[]): Matched {
    this.#steps = 0
    const rules = new Map<Element, Entry[]>()
    const waiting = this.#count > 0 ? nodes.filter(isElement) : []
    for (let element = waiting.pop(); element; element = waiting.pop()) {
      const entries = this.#entriesFor(element)
      if (entries.length > 0) rules.set(element, entries)
      for (const child of element.children) if (isElement(child)) waiting.push(child)
    }
    return { rules, complete: this.#complete }
  }

  #entriesFor(element: Element): Entry[] {
    const found: Entry[] = []
    for (const key of keysOf(element)) {
      for (const entry of this.#entries.get(key) ?? []) {
        this.#spend(entry.declarations.length)
        if (entry.test()(element)) found.push(entry)
      }
    }
    return found.sort((a, b) => a.specificity - b.specificity || a.order - b.order)
  }

  #spend(steps: number): void {
    this.#steps += steps
    ensureAtMost(MOST_STEPS, this.#steps)
  }
}

function ensureAtMost(most: number, count: number): void {
  if (count > most) throw new RangeError('The CSS is too costly to apply.')
}

/** An app sends the same template over and over. */
let latest: { key: string; sheet: StyleSheet } | undefined

function sheetOf(sources: string[]): StyleSheet {
  const key = sources.join('</style>')
  ensureAtMost(MOST_CSS_CHARACTERS, key.length)
  if (latest?.key !== key) latest = { key, sheet: new StyleSheet(sources) }
  return latest.sheet
}

function applies({ attributes: { media = '', type = '' } }: Element): boolean {
  return /^(?:text\/css)?$/i.test(type) && fitsScreen(media)
}

/** No rule applies if the CSS is too long, too broken or too costly. */
export function matchRules(styles: Element[], nodes: Node[]): Matched {
  const sources = styles.filter(applies).map(({ children }) => children.join(''))
  try {
    return sheetOf(sources).match(nodes)
  } catch {
    return { rules: new Map(), complete: false }
  }
}
