// The features that HTML uses, by caniemail.com's slugs. A slug that it doesn't have is dropped later.
import { own } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import { parseHtml, type Tag } from '../html/parse-html.ts'
import { featuresOfCss, featuresOfPicture } from './css-features.ts'

/** The features that several elements share, or that are not named after their element. */
const ELEMENTS: [RegExp, string][] = [
  [/^h[1-6]$/, 'h1-h6'],
  [/^(?:ul|ol|dl)$/, 'lists'],
  [/^map$/, 'image-maps'],
  [/^(?:article|aside|details|figcaption|figure|footer|header|main|mark|nav|section|summary|time)$/, 'semantics'],
]

/** Mail clients are known to drop these, but the data doesn't have them. */
const UNTESTED = ['script', 'iframe', 'canvas', 'embed']

const NAMED_AFTER_ATTRIBUTE =
  /^(?:align|aria-.+|background|cellpadding|cellspacing|dir|height|hidden|lang|popover|required|role|srcset|target|valign|width)$/
const ATTRIBUTES = {
  loading: 'html-loading-attribute',
  sizes: 'html-srcset',
  inert: 'css-inert-attribute',
  amp4email: 'amp',
  '⚡4email': 'amp',
}

function* featuresOfTag({ name, attributes }: Tag): Generator<string> {
  const { type = name === 'button' ? 'submit' : 'text', href = '', src, background } = attributes
  if (name === 'input' || name === 'button') yield `html-${name}-${type.toLowerCase()}`
  else yield `html-${ELEMENTS.find(([names]) => names.test(name))?.[1] ?? name}`
  for (const attribute of Object.keys(attributes))
    yield NAMED_AFTER_ATTRIBUTE.test(attribute) ? `html-${attribute}` : (own(ATTRIBUTES, attribute) ?? '')
  if (name === 'meta' && attributes.name?.toLowerCase() === 'color-scheme') yield 'html-meta-color-scheme'
  if (/^#./.test(href)) yield 'html-anchor-links'
  if (/^mailto:/i.test(href)) yield 'html-mailto-links'
  for (const url of [name === 'img' ? src : undefined, background]) yield* featuresOfPicture(url ?? '')
}

/** `unread` says why there may be more. */
export function featuresIn({ html, attachments }: EmailEffect): {
  counts: Map<string, number>
  elements: number
  unread?: string
} {
  const counts = new Map<string, number>()
  let elements = 0
  let unread: string | undefined
  let sheet: string | undefined

  function count(slugs: Iterable<string>): void {
    for (const slug of slugs) counts.set(slug, (counts.get(slug) ?? 0) + 1)
  }
  function countCss(css: string, place: 'sheet' | 'attribute'): void {
    try {
      count(featuresOfCss(css, place))
    } catch {
      unread = 'Some of its CSS is too broken to read.'
    }
  }

  parseHtml(html, {
    open(tag) {
      elements++
      if (UNTESTED.includes(tag.name))
        unread = `caniemail.com has no data on <${tag.name}>, which mail clients tend to drop.`
      count(featuresOfTag(tag))
      if (tag.attributes.style) countCss(tag.attributes.style, 'attribute')
      if (tag.name === 'style') sheet = ''
    },
    text(text) {
      if (sheet !== undefined) sheet += text
    },
    close() {
      if (sheet) countCss(sheet, 'sheet')
      sheet = undefined
    },
  })
  if (/<!doctype html>/i.test(html)) count(['html-doctype'])
  for (const { contentId, contentType } of attachments)
    if (contentId && html.includes(`cid:${contentId}`))
      count(featuresOfPicture(`.${contentType.replace(/^image\/|\+xml$/g, '')}`))
  if (html.includes('<!--')) count(['html-comments'])
  return { counts, elements, unread }
}
