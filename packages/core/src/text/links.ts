import type { Anchor } from '../effect/effect.ts'

/** Mail clients make a link of a bare `www.` too, and of an app's own scheme. */
const START = /https?:\/\/|\b[a-z][a-z\d+-]{1,30}:\/\/|(?<![\w.@/-])www\./gi
/** No link holds these: spaces, quotes, and the punctuation of Chinese, Japanese and Arabic. */
const STOP = /[\s<>"`“”„«»‹›…—،؛؟。、〈-】〔-〛！（），：；？［］｛｝｡-､]/
/** These scripts put no space before the word that follows a link. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u
const OPENER_OF: Record<string, string> = { ')': '(', ']': '[', '}': '{' }
const SENTENCE_MARKS = ".,;:!?'’"
const EMPHASIS_MARKS = '*_~|'
/** The rest of a link in angle brackets, which may go on over several lines, quoted or not. */
const WRAPPED = /(?:[ \t]{0,8}\r?\n(?:>{1,8} )?[ \t]{0,80}[^\s<>"]{1,2000}){1,100}(?=>)/y

interface Link {
  url: string
  start: number
  end: number
}

/** The URLs in plain text, in order and each once. */
export function linksIn(text: string): string[] {
  return [...new Set(findLinks(text).map(({ url }) => url))]
}

/** The text with a space in place of each link. */
export function withoutLinks(text: string): string {
  const pieces: string[] = []
  let from = 0
  for (const { start, end } of findLinks(text)) {
    pieces.push(text.slice(from, start))
    from = end
  }
  return [...pieces, text.slice(from)].join(' ')
}

/** The links of a plain text, each of which is its own label. */
export function bareAnchors(text: string): Anchor[] {
  return linksIn(text).map((url) => ({ text: url, url }))
}

export function urlsOf(anchors: readonly Anchor[]): string[] {
  return [...new Set(anchors.map(({ url }) => url))]
}

function findLinks(text: string): Link[] {
  if (!/:\/\/|www\./i.test(text)) return []
  const links: Link[] = []
  for (const { 0: scheme, index: start } of text.matchAll(START)) {
    if (start < (links.at(-1)?.end ?? 0)) continue
    const link = linkAt(text, start)
    if (link.url.length > scheme.length) links.push(link)
  }
  return links
}

function linkAt(text: string, start: number): Link {
  const lead = text.slice(Math.max(start - 5, 0), start)
  let end = endOfRun(text, start)
  if (/<(?:URL:)?$/.test(lead)) {
    WRAPPED.lastIndex = end
    const [rest = ''] = WRAPPED.exec(text) ?? []
    const url = text.slice(start, end) + rest.replace(/\n>+ |\s/g, '')
    if (text[end + rest.length] === '>') return { url, start, end: end + rest.length }
  }
  // Punctuation at the end belongs to the sentence, and so does the other half of `*…*` around the link.
  const isTrailing = (mark: string) =>
    SENTENCE_MARKS.includes(mark) || mark === '*' || (EMPHASIS_MARKS.includes(mark) && lead.includes(mark))
  while (isTrailing(text.charAt(end - 1))) end--
  return { url: text.slice(start, end), start, end }
}

/** A link runs up to a stop, or to a closing bracket that it did not open itself. */
function endOfRun(text: string, start: number): number {
  const open: string[] = []
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at)
    const opener = OPENER_OF[character]
    if (STOP.test(character) || (opener && open.pop() !== opener)) return at
    if (character > '\x7f' && UNSPACED.test(character) && /[A-Za-z\d]/.test(text.charAt(at - 1))) return at
    if ('([{'.includes(character)) open.push(character)
  }
  return text.length
}
