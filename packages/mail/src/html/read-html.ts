import { type Anchor, remembered } from '@sinkbox/core'
import { type Handler, Parser } from 'htmlparser2'
import { type Element, type Style, StyleSheet } from './styles.ts'

const NEVER_SHOWN = new Set(['script', 'style', 'title', 'template', 'xml', 'iframe', 'datalist'])
const BLOCKS = new Set(
  'address article aside blockquote br caption center dd div dl dt figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol option p pre section table tr ul'.split(
    ' ',
  ),
)
const CELLS = new Set(['td', 'th'])
const TRANSPARENT =
  /^(?:transparent|#[\da-f]{3}0|#[\da-f]{6}00|(?:rgb|hsl)a?\((?:(?:[^,]*,){3}|[^/]*\/)\s*0?\.?0+%?\s*\))$/
const CLIPPED_AWAY = /^rect\((?:[\s,]*[01](?:px)?){4}\s*\)$/
/** Browsers stop nesting near here too. The parser's cost grows with the square of the depth. */
const MAX_DEPTH = 500
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹'

/** What an element passes down to the text inside it. */
interface Scope {
  /** Nothing inside can show. */
  removed: boolean
  /** These three hide text only until an inner element sets them again. */
  invisible: boolean
  zeroSize: boolean
  transparent: boolean
  raised: boolean
}

const TOP: Scope = { removed: false, invisible: false, zeroSize: false, transparent: false, raised: false }

/** What a reader sees of an HTML mail. A line break parts blocks, and a tab parts table cells. */
export function readHtml(html: string): { visibleText: string; anchors: Anchor[] } {
  if (html === '') return { visibleText: '', anchors: [] }
  const sheet = new StyleSheet()
  for (const [, css = ''] of html.matchAll(/<style\b[^<>]*>(.*?)(?:<\/style|$)/gis)) sheet.add(css)

  const scopes: Scope[] = []
  const pieces: string[] = []
  const anchors: Anchor[] = []
  /** The link that is open, and the piece at which its text begins. */
  let open: { anchor: Anchor; start: number } | undefined
  const current = () => scopes.at(-1) ?? TOP
  function separate(name: string): void {
    if (current().removed) return
    if (BLOCKS.has(name)) pieces.push('\n')
    else if (CELLS.has(name)) pieces.push('\t')
  }

  function endLink(): void {
    const shown = open && pieces.slice(open.start).join('').replace(/\s+/g, ' ').trim()
    if (open && shown) open.anchor.text = shown
    open = undefined
  }

  const handlers: Partial<Handler> = {
    onopentag(name, attributes) {
      const element = { name, attributes }
      scopes.push(scopeOf(element, sheet.styleOf(element), current()))
      separate(name)
      const href = name === 'a' || name === 'area' ? attributes.href?.trim() : undefined
      if (name === 'a') endLink()
      if (current().removed) return
      if (name === 'img' && open) open.anchor.text ||= attributes.alt?.trim() ?? ''
      if (!href || href.startsWith('#')) return
      const anchor = { text: attributes.alt ?? '', url: href }
      anchors.push(anchor)
      if (name === 'a') open = { anchor, start: pieces.length }
    },
    ontext(text) {
      const { removed, invisible, zeroSize, transparent, raised } = current()
      if (removed) return
      if (invisible || zeroSize || transparent) return void pieces.push(zeroSize ? '' : ' ')
      // Raised digits are a footnote or cents. Either way they must not lengthen the number before them.
      const shown = raised ? text.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit))) : text
      pieces.push(shown.replace(/[ \t\r\n\f]{2,}|[\t\r\n\f]/g, ' '))
    },
    onclosetag(name) {
      if (name === 'a') endLink()
      separate(name)
      scopes.pop()
    },
  }
  let parser = new Parser(handlers)
  for (const [piece] of html.matchAll(/.{1,8000}[^<]*/gs)) {
    if (scopes.length > MAX_DEPTH) {
      parser.end()
      parser = new Parser(handlers)
    }
    parser.write(piece)
  }
  parser.end()

  const widest = (gap: string) => (gap.includes('\n') ? '\n' : gap.includes('\t') ? '\t' : ' ')
  return {
    visibleText: pieces
      .join('')
      .replace(/[ \t\n]{2,}/g, widest)
      .trim(),
    anchors,
  }
}

/** What a style does to the text inside it. Undefined leaves that as it was outside. */
const effectOf = remembered((style: Style) => {
  const isZero = (property: string) => Number.parseFloat(style.get(property) ?? '') === 0
  const clipped = style.get('overflow') === 'hidden' && ['height', 'max-height', 'width', 'max-width'].some(isZero)
  const ownSize = /^(?:0|[\d.]+(?:px|pt|rem)$|(?:x*-?small|medium|x*-?large)$)/.test(style.get('font-size') ?? '')
  const [display, visibility, color] = ['display', 'visibility', 'color'].map((property) => style.get(property))
  return {
    removed: clipped || CLIPPED_AWAY.test(style.get('clip') ?? '') || isZero('opacity'),
    hidden: display === undefined ? undefined : display === 'none',
    invisible: visibility === undefined ? undefined : ['hidden', 'collapse'].includes(visibility),
    zeroSize: ownSize ? isZero('font-size') : undefined,
    transparent: color === undefined ? undefined : TRANSPARENT.test(color),
  }
})

function scopeOf({ name, attributes }: Element, style: Style, outer: Scope): Scope {
  const own = effectOf(style)
  return {
    removed: outer.removed || NEVER_SHOWN.has(name) || (own.hidden ?? 'hidden' in attributes) || own.removed,
    invisible: own.invisible ?? outer.invisible,
    zeroSize: own.zeroSize ?? outer.zeroSize,
    transparent: own.transparent ?? outer.transparent,
    raised: outer.raised || name === 'sup',
  }
}
