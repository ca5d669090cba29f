import { remembered } from '@sinkbox/core'
import type { Style } from './css/declarations.ts'
import { NORMAL_FONT_SIZE, pixelsOf } from './css/lengths.ts'
import type { Tag } from './parse-html.ts'

/** What parts an element's text from its neighbours', from the least to the most. */
export const GAP = { none: 0, padding: 1, item: 2, cell: 3, line: 4 } as const
export type Gap = (typeof GAP)[keyof typeof GAP]

/** How an element shows, and what it passes down to the text inside it. */
export interface Appearance {
  /** Nothing inside can show. */
  removed: boolean
  /** These two hide text only until an inner element sets them again. So does a tiny font. */
  invisible: boolean
  transparent: boolean
  /** In pixels. */
  fontSize: number
  raised: boolean
  keepsLineBreaks: boolean
  gap: Gap
  /** A flex or grid container parts its children, whatever they are. */
  gapInside: Gap
}

export const PLAIN: Appearance = {
  removed: false,
  invisible: false,
  transparent: false,
  fontSize: NORMAL_FONT_SIZE,
  raised: false,
  keepsLineBreaks: false,
  gap: GAP.none,
  gapInside: GAP.none,
}

const NEVER_SHOWN = new Set(['script', 'style', 'title', 'template', 'xml', 'iframe', 'datalist'])
const BLOCKS =
  `address article aside blockquote br caption center dd details div dl dt fieldset figcaption figure footer
  form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol option p pre section summary ul`.split(/\s+/)
const DISPLAY_BY_TAG = new Map([
  ...BLOCKS.map((name) => [name, 'block'] as const),
  ...Object.entries({ table: 'table', tr: 'table-row', td: 'table-cell', th: 'table-cell', button: 'inline-block' }),
])
const SMALLER_TAGS = new Set(['small', 'sub', 'sup'])
const FONT_SIZES = new Map(Object.entries({ 'xx-small': 9, 'x-small': 10, small: 13, large: 18, 'x-large': 24 }))

const TRANSPARENT =
  /^(?:transparent|#[\da-f]{3}0|#[\da-f]{6}00|(?:rgb|hsl)a?\((?:(?:[^,]{0,20},){3}|[^/]{0,60}\/) {0,9}0?\.?0+%? {0,9}\))$/
const CLIPPED_AWAY = /^rect\((?:[\s,]*[01](?:px)?){4}\s*\)$/
const INHERITS = new Set(['inherit', 'unset', 'revert', 'currentcolor'])
/** Text that is moved this many pixels up or to the left is off the page. */
const OFF_PAGE = -999
/** A shift or a margin of up to this many pixels only lines things up. */
const NUDGE = 2

export function appearanceOf(tag: Tag, style: Style, outer: Appearance): Appearance {
  const own = traitsOf(style)
  const display = own.display ?? defaultDisplay(tag)
  const isInline = display === 'inline' && outer.gapInside === GAP.none && !own.isOutOfFlow
  // A table's parts grow to fit their text, and an inline element has no box to clip to.
  const isBox = !isInline && !display.startsWith('table')
  const isHidden = NEVER_SHOWN.has(tag.name) || display === 'none' || own.vanishes || (isBox && own.vanishesAsBox)
  return {
    removed: outer.removed || isHidden,
    invisible: own.invisible ?? outer.invisible,
    transparent: own.transparent ?? (outer.transparent && !hasOwnColour(tag)),
    fontSize: fontSizeOf(tag, own.fontSize, outer.fontSize),
    raised: display.startsWith('inline') && (outer.raised || (own.raised ?? tag.name === 'sup')),
    keepsLineBreaks: own.keepsLineBreaks ?? (outer.keepsLineBreaks || tag.name === 'pre'),
    gap: gapOf(tag, display, own, outer),
    gapInside: display === 'contents' ? outer.gapInside : own.gapInside,
  }
}

type Traits = ReturnType<typeof traitsOf>

/** What a style says, whatever element has it. Undefined leaves that to the tag, or as it was outside. */
const traitsOf = remembered((style: Style) => {
  const stated = (property: string) => (INHERITS.has(style.get(property) ?? '') ? undefined : style.get(property))
  const has = (property: string, pattern: RegExp) => style.has(property) && pattern.test(style.get(property) ?? '')
  const says = (property: string, pattern: RegExp) => (stated(property) ? has(property, pattern) : undefined)
  const pixels = (property: string) => pixelsOf(style.get(property))

  const isPositioned = has('position', /^(?:absolute|fixed|relative)$/)
  const isAbsolute = has('position', /^(?:absolute|fixed)$/)
  const isOffPage = isPositioned && (pixels('left') <= OFF_PAGE || pixels('top') <= OFF_PAGE)
  const isClipped = (isAbsolute && has('clip', CLIPPED_AWAY)) || has('clip-path', /^inset\((?:50|100)%\)$/)
  const isNil = (...sides: string[]) => sides.some((side) => pixels(side) <= 1)
  const isPropped = ['min-height', 'padding-bottom'].some((side) => has(side, /^[\d.]*[1-9]/))
  const hasNoRoom = (isNil('height', 'max-height') && !isPropped) || isNil('width', 'max-width')
  // A gradient shows through letters that have no colour of their own.
  const isPainted = ['background-clip', '-webkit-background-clip'].some((name) => has(name, /text/))
  const isLifted = pixels('vertical-align') > NUDGE || (isPositioned && pixels('top') < -NUDGE)
  const itemGap = has('flex-direction', /column/) ? GAP.line : GAP.item
  return {
    display: stated('display') === 'initial' ? 'inline' : stated('display'),
    vanishes: pixels('opacity') === 0 || has('filter', /opacity\(0%?\)/) || isClipped || isOffPage,
    vanishesAsBox:
      (hasNoRoom && has('overflow', /hidden|clip/)) ||
      has('content-visibility', /hidden/) ||
      has('transform', /scale[xy]?\(0\)/) ||
      pixels('text-indent') <= OFF_PAGE,
    invisible: says('visibility', /^(?:hidden|collapse)$/),
    transparent: isPainted ? false : says('color', TRANSPARENT),
    fontSize: style.get('font-size'),
    raised: isLifted || says('vertical-align', /^super$/),
    keepsLineBreaks: says('white-space', /^(?:pre|break-spaces)/),
    isOutOfFlow: has('float', /^(?:left|right)$/) || isAbsolute,
    isPadded: ['margin-left', 'margin-right', 'padding-left', 'padding-right'].some((side) => pixels(side) > NUDGE),
    gapInside: has('display', /flex|grid|box/) ? itemGap : GAP.none,
  }
})

function defaultDisplay({ name, attributes }: Tag): string {
  const isShut = 'popover' in attributes || (name === 'dialog' && !('open' in attributes))
  return 'hidden' in attributes || isShut ? 'none' : (DISPLAY_BY_TAG.get(name) ?? 'inline')
}

function hasOwnColour({ name, attributes }: Tag): boolean {
  return (name === 'a' && 'href' in attributes) || (name === 'font' && 'color' in attributes)
}

function fontSizeOf({ name, attributes }: Tag, stated: string | undefined, outer: number): number {
  if (stated === undefined && name === 'font' && 'size' in attributes) return NORMAL_FONT_SIZE
  const size = stated ?? (SMALLER_TAGS.has(name) ? 'smaller' : 'inherit')
  if (INHERITS.has(size)) return outer
  if (size === 'smaller') return outer / 1.2
  if (size === 'larger') return outer * 1.2
  const pixels = pixelsOf(size, outer)
  return pixels >= 0 ? pixels : (FONT_SIZES.get(size) ?? NORMAL_FONT_SIZE)
}

function gapOf({ name }: Tag, display: string, own: Traits, outer: Appearance): Gap {
  if (name === 'br') return GAP.line
  if (display === 'contents') return GAP.none
  if (outer.gapInside !== GAP.none) return outer.gapInside
  if (display === 'table-cell') return GAP.cell
  if (!display.startsWith('inline')) return GAP.line
  if (own.isOutOfFlow) return GAP.item
  if (display === 'inline') return own.isPadded ? GAP.padding : GAP.none
  // Mail builds its columns from inline blocks, and also its buttons in mid-sentence.
  return DISPLAY_BY_TAG.has(name) ? GAP.item : GAP.padding
}
