import type { ChildNode, Container, Rule as WrittenRule } from 'postcss'
import parse from 'postcss/lib/parse'
import { type Declaration, declarationsOf } from './declarations.ts'
import { fitsScreen } from './media.ts'
import { mendCss } from './mend-css.ts'

export interface Rule {
  selectors: string
  declarations: Declaration[]
}

/** A browser may apply the rules inside these. Sinkbox doesn't work out when. */
const UNREAD_AT_RULES = /^(?:supports|layer|container|scope)$/i

/**
 * The rules of one `<style>` that apply on screen and bear on its text. `complete` is false when a rule that shows or
 * hides was passed over. It throws on CSS that is past mending.
 */
export function rulesOf(css: string): { rules: Rule[]; complete: boolean } {
  // With source maps on, a comment in the mail could make PostCSS read a file.
  const nodes = onScreen(parse(mendCss(css), { map: false }).root())
  return {
    rules: nodes.filter((node) => node.type === 'rule').flatMap(toRule),
    complete: !nodes.flatMap(unreadIn).some(showsOrHides),
  }
}

/** Each `@media` gives way to its rules, or to nothing. */
function onScreen({ nodes = [] }: Container): ChildNode[] {
  return nodes.flatMap((node) => {
    if (node.type !== 'atrule' || node.name.toLowerCase() !== 'media') return node
    return fitsScreen(node.params) ? onScreen(node) : []
  })
}

function toRule({ selector, nodes }: WrittenRule): Rule[] {
  const written = nodes.filter((node) => node.type === 'decl')
  const declarations = written.flatMap(({ prop, value, important }) => declarationsOf(prop, value, Boolean(important)))
  return declarations.length > 0 ? [{ selectors: selector, declarations }] : []
}

/** What is nested in a rule, or stands in an at-rule that is not read. */
function unreadIn(node: ChildNode): ChildNode[] {
  if (node.type === 'rule') return node.nodes.filter(({ type }) => type !== 'decl')
  return node.type === 'atrule' && UNREAD_AT_RULES.test(node.name) ? [node] : []
}

function showsOrHides(node: ChildNode): boolean {
  if (node.type === 'decl') return /^(?:display|visibility)$/i.test(node.prop)
  return node.type !== 'comment' && (node.nodes ?? []).some(showsOrHides)
}
