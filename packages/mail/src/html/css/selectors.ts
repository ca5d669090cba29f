import { compile, type Options } from 'css-select'
import { isTraversal, parse, type Selector, SelectorType, stringify } from 'css-what'
import { type Element, isElement, type Node } from '../tree.ts'

/** One selector, as its parts. */
export type Parts = Selector[]

/** A browser drops a whole list of selectors that it can't parse. */
export function parseSelectors(list: string): Parts[] {
  try {
    const selectors = parse(list)
    return selectors.some(isInvalid) ? [] : selectors
  } catch {
    return []
  }
}

/** Mail aims a rule at one browser with a pseudo-class that the others refuse. Nothing may follow a pseudo-element. */
function isInvalid(parts: Parts): boolean {
  const isPseudo = (part: Selector) => part.type === SelectorType.Pseudo || part.type === SelectorType.PseudoElement
  const isForeign = parts.some((part) => isPseudo(part) && /^-(?:moz|ms|o)-/.test(part.name))
  const pseudoElement = parts.findIndex((part) => part.type === SelectorType.PseudoElement)
  return isForeign || (pseudoElement >= 0 && parts.slice(pseudoElement).some(isTraversal))
}

export function lengthOf(parts: Parts): number {
  return stringify([parts]).length
}

const WEIGHT = { id: 1_000_000, class: 1000, tag: 1 }

export function specificityOf(parts: Parts): number {
  return parts.reduce((sum, part) => sum + weightOf(part), 0)
}

function weightOf(part: Selector): number {
  if (part.type === SelectorType.Tag) return WEIGHT.tag
  if (part.type === SelectorType.Attribute) return shorthandOf(part)?.startsWith('#') ? WEIGHT.id : WEIGHT.class
  if (part.type !== SelectorType.Pseudo || part.name === 'where') return 0
  if (!Array.isArray(part.data)) return WEIGHT.class
  return part.data.reduce((most, inner) => Math.max(most, specificityOf(inner)), 0)
}

/** `#id` or `.class`, if the part was written so. css-what marks those two as following the document's mode. */
function shorthandOf(part: Selector): string | undefined {
  if (part.type !== SelectorType.Attribute || part.ignoreCase !== 'quirks') return undefined
  return (part.name === 'id' ? '#' : '.') + part.value
}

/** An id, class or name that an element must have to match, or else `*`. It is among that element's `keysOf`. */
export function keyOf(parts: Parts): string {
  const subject = parts.slice(parts.findLastIndex(isTraversal) + 1)
  const tag = subject.find((part) => part.type === SelectorType.Tag)
  return subject.map(shorthandOf).find(Boolean) ?? tag?.name.toLowerCase() ?? '*'
}

export function keysOf({ name, attributes }: Element): string[] {
  const keys = ['*', name]
  if (attributes.id) keys.push(`#${attributes.id}`)
  for (const each of new Set(attributes.class?.split(/\s+/))) keys.push(`.${each}`)
  return keys
}

/** A long attribute takes longer to search, and a long selector longer to test. */
const CHARACTERS_A_STEP = 16

const never = () => false

/** States that a mail is not in when it is opened, and that css-select doesn't know. */
const STATES = { focus: never, 'focus-within': never, 'focus-visible': never, target: never }

/** A selector that css-select refuses, such as `a::before`, matches nothing. `spend` hears of the work done. */
export function testOf(parts: Parts, spend: (steps: number) => void): (element: Element) => boolean {
  const weight = Math.max(lengthOf(parts) / CHARACTERS_A_STEP, 1)
  const adapter = adapterOf((steps) => spend(steps * weight))
  try {
    const test = compile<Node, Element>([parts], { adapter, pseudos: STATES, relativeSelector: false })
    return (element) => {
      spend(weight)
      return test(element)
    }
  } catch {
    return never
  }
}

function adapterOf(spend: (steps: number) => void): Options<Node, Element>['adapter'] {
  return {
    isTag(node): node is Element {
      spend(1)
      return isElement(node)
    },
    prevElementSibling(node) {
      spend(1)
      return isElement(node) ? node.previous : null
    },
    getAttributeValue(element, name) {
      const value = Object.hasOwn(element.attributes, name) ? element.attributes[name] : undefined
      spend(1 + (value?.length ?? 0) / CHARACTERS_A_STEP)
      return value
    },
    getParent(element) {
      spend(1)
      return element.parent
    },
    hasAttrib: (element, name) => Object.hasOwn(element.attributes, name),
    getName: (element) => element.name,
    getChildren: (node) => (isElement(node) ? node.children : []),
    getSiblings: (node) => (isElement(node) && node.parent ? node.parent.children : [node]),
    getText: (node) => (isElement(node) ? '' : node),
    removeSubsets: (nodes) => nodes,
  }
}
