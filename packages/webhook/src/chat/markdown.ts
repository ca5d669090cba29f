import { withLinksAsLabels } from './anchors.ts'
import { withoutEmphasis } from './chat.ts'

/** Unlike Slack's own markup, Markdown's bold works within a word, as in `$**40**.00`. */
const BOLD = /\*\*(?=[^\s*])([^*\n]{1,500})\*\*/g
const HEADING_OR_QUOTE = /^(?:#{1,3}|-#|>{1,3}) /gm
const ESCAPED = /\\([!-/:-@[-^`{-~])/g

/** What a reader sees of the Markdown of Discord, and of Slack's `markdown` block. */
export function readMarkdown(markdown: string): string {
  const unlinked = withLinksAsLabels(markdown).replaceAll('||', '').replace(HEADING_OR_QUOTE, '')
  return withoutEmphasis(unlinked, (plain) => plain.replace(BOLD, '$1').replace(ESCAPED, '$1'))
}
