import type { Anchor } from '@sinkbox/core'
import { matchRules } from './css/style-sheet.ts'
import { MAX_DEPTH, parseHtml } from './parse-html.ts'
import { Reader } from './reader.ts'
import { buildTree, isElement, type Node } from './tree.ts'

const TOO_DEEP = `The HTML nests more than ${MAX_DEPTH} deep, so hidden text may be read as shown.`
const RULES_UNREAD =
  "The HTML's style sheet is too large, broken or complex to apply in full, so text may be misread as shown or hidden."

/** What a reader sees of an HTML mail. `warnings` says where that could not be worked out. */
export function readHtml(html: string): { visibleText: string; anchors: Anchor[]; warnings: string[] } {
  const reader = new Reader()
  const warnings = /<style\b/i.test(html) ? readWithRules(html, reader) : readInOnePass(html, reader)
  return { ...reader.result(), warnings }
}

function readInOnePass(html: string, reader: Reader): string[] {
  return parseHtml(html, reader).tooDeep ? [TOO_DEEP] : []
}

/** A selector can look anywhere in the document, so it needs the whole tree first. */
function readWithRules(html: string, reader: Reader): string[] {
  const { nodes, styles, tooDeep } = buildTree(html)
  const { rules, complete } = matchRules(styles, nodes)

  function visit(node: Node): void {
    if (isElement(node)) {
      reader.open(node, rules.get(node))
      for (const child of node.children) visit(child)
      reader.close()
    } else {
      reader.text(node)
    }
  }
  for (const node of nodes) visit(node)
  return [...(tooDeep ? [TOO_DEEP] : []), ...(complete ? [] : [RULES_UNREAD])]
}
