// The features that CSS uses, by caniemail.com's slugs.
import { own } from '@sinkbox/core'
import { parse as parseSelectors, type Selector } from 'css-what'
import type { AtRule, ChildNode, Declaration } from 'postcss'
import parse from 'postcss/lib/parse'
import { mendCss } from '../html/css/mend-css.ts'
import { urlsInCss } from './urls.ts'

type Table = [RegExp, string][]

/** The features that are not named after one property. */
const PROPERTIES: Table = [
  [/^(?:left|right|top|bottom)$/, 'left-right-top-bottom'],
  [/^(?:block|inline)-size$/, 'block-inline-size'],
  [/^border-(?:inline|block)$/, 'border-inline-block'],
  [/^border-(?:inline|block)-(?:color|style|width)$/, 'border-inline-block-longhand'],
  [/^border-(?:inline|block)-(?:start|end)/, 'border-inline-block-individual'],
  [/^border-(?:start|end)-(?:start|end)-radius$/, 'border-radius-logical'],
  [/^border-(?:top|bottom)-(?:left|right)-radius$/, 'border-radius'],
  [/^(border)(?:-top|-right|-bottom|-left)?(?:-color|-style|-width)?$/, '$1'],
  [/^(margin|padding)-(?:top|right|bottom|left)$/, '$1'],
  [/^(margin|padding)-(?:inline|block)$/, '$1-inline-block'],
  [/^(margin|padding)-(inline|block)-(?:start|end)$/, '$1-$2-start-end'],
  [/^(animation|transition|border-image|grid-template|scroll-snap|inset|outline)-/, '$1'],
  [/^overflow-[xy]$/, 'overflow'],
  [/^(?:column|row)-gap$/, 'gap'],
  [/^(?:columns|column-(?:fill|rule|span|width))/, 'column-layout-properties'],
]

const VALUES: Table = [
  [/\b(clamp|light-dark|max|min)\(/, 'function-$1'],
  [/\b((?:conic|linear|radial)-gradient|rgba?)\(/, '$1'],
  [/\b(?:ok)?(?:lch|lab)\(/, 'modern-color'],
  [/\bvar\(/, 'variables'],
  [/\b(calc)\(/, 'unit-$1'],
  [/^(initial)$/, 'unit-$1'],
  [/\d%/, 'unit-percent'],
  [/\b(?:fit|min|max)-content\b/, 'intrinsic-size'],
  // The slug is spelled so at the source.
  [/\b(?:system-ui|ui-(?:serif|sans-serif|rounded|monospace))\b/, 'sytem-ui'],
]

const MEDIA_QUERIES: Table = [
  [/(device-pixel-ratio|hover|orientation|prefers-color-scheme|prefers-reduced-motion)/, 'at-media-$1'],
]

const SELECTORS: Partial<Record<Selector['type'], string>> = {
  tag: 'type',
  universal: 'universal',
  child: 'child',
  descendant: 'descendant',
  adjacent: 'adjacent-sibling',
  sibling: 'general-sibling',
}

const PICTURE_TYPES = { jpeg: 'jpg', tif: 'tiff', heic: 'heif' }

function lookUp(table: Table, text: string): string[] {
  return table.flatMap(([pattern, slug]) => pattern.exec(text)?.[0].replace(pattern, slug) ?? [])
}

export function featuresOfPicture(url: string): string[] {
  const [, inData, extension] = /^data:image\/(\w+)|^[^?#]*\.(\w+)(?:$|[?#])/.exec(url.trim().toLowerCase()) ?? []
  const type = inData ?? extension ?? ''
  return [`image-${own(PICTURE_TYPES, type) ?? type}`, ...(inData ? ['image-base64'] : [])]
}

function ofDeclaration({ prop, value: written, important }: Declaration): string[] {
  const property = prop.toLowerCase().replace(/^-(?:webkit|moz|ms|o)-/, '')
  const value = written.toLowerCase().replace(/"[^"]*"|'[^']*'/g, '')
  return [
    property,
    ...lookUp(PROPERTIES, property),
    ...lookUp(VALUES, value),
    ...[...value.matchAll(/(?<![#\w.])[\d.]+([a-z]+)\b/g)].map(([, unit]) => `unit-${unit}`),
    ...(property === 'display' ? [`display-${value.trim().replace('inline-', '')}`] : []),
    ...(important ? ['important'] : []),
  ]
}

function ofAtRule({ name, params }: AtRule): string[] {
  return [
    `at-${name.toLowerCase().replace(/^-\w+-/, '')}`,
    ...params
      .toLowerCase()
      .split('(')
      .flatMap((part) => lookUp(MEDIA_QUERIES, part)),
  ]
}

function ofSelector(selector: Selector, position: number, all: Selector[]): string[] {
  if (selector.type === 'pseudo') return [`pseudo-class-${selector.name}`]
  if (selector.type === 'pseudo-element') return [`pseudo-element-${selector.name}`]
  if (selector.type !== 'attribute') return [`selector-${SELECTORS[selector.type]}`]
  // Only `.name` and `#name` have this mark.
  const type = selector.ignoreCase === 'quirks' ? selector.name : 'attribute'
  return [`selector-${type}`, ...(all[position - 1]?.type === 'attribute' ? ['selector-chaining'] : [])]
}

function ofNode(node: ChildNode): string[] {
  if (node.type === 'decl') return ofDeclaration(node)
  if (node.type === 'atrule') return ofAtRule(node)
  if (node.type !== 'rule') return []
  if (node.parent?.type === 'rule') return ['nesting']
  if (node.parent?.type === 'atrule' && /keyframes$/i.test((node.parent as AtRule).name)) return []
  const selectors = parseSelectors(node.selector)
  return [
    ...selectors.flatMap((each) => each.flatMap(ofSelector)),
    ...(selectors.length > 1 ? ['selector-grouping'] : []),
  ]
}

/** It throws on CSS that is past mending. */
export function featuresOfCss(css: string, place: 'sheet' | 'attribute'): string[] {
  const slugs: string[] = []
  // With source maps on, a comment in the mail could make PostCSS read a file.
  parse(mendCss(place === 'sheet' ? css : `*{${css}}`), { map: false }).walk((node) => {
    if (place === 'sheet' || node.type === 'decl') slugs.push(...new Set(ofNode(node)))
  })
  // Mending drops comments, imports and URLs.
  if (css.includes('/*')) slugs.push('comments')
  if (/@import\b/i.test(css)) slugs.push('at-import')
  if (/\bbackground\s*:[^;{}]{0,200}(?:url|gradient)\(/i.test(css)) slugs.push('background-image')
  const pictures = urlsInCss(css).flatMap(featuresOfPicture)
  return [...slugs.map((slug) => `css-${slug}`), ...pictures]
}
