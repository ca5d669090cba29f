// Every URL that a mail client may open or load.
import type { EmailEffect } from '@sinkbox/kinds'
import { parseHtml, type Tag } from '../html/parse-html.ts'

/** What is meant for Outlook alone stands between these, as a comment to other clients. */
const CONDITION = /<!--\[if [^\]>]{0,200}\]>|<!\[endif\]-->/gi
const CSS_URL = /(?:\burl\(\s*|@import\s*(?=["']))(?:"([^"]*)"|'([^']*)'|([^"'()\s]*))/gi

export const urlsInCss = (css: string): string[] =>
  [...css.matchAll(CSS_URL)].map(([, double, single, bare]) => double ?? single ?? bare ?? '')

function urlsInTag({ name, attributes: { href, src, background, poster, srcset = '', style = '' } }: Tag): string[] {
  const choices = [...srcset.matchAll(/([^\s,]\S*)(?:(?<=,)|[^,]*)/g)].map(([, url = '']) => url.replace(/,$/, ''))
  const named = [name === 'base' ? undefined : href, src, background, poster].filter((url) => url !== undefined)
  return [...named, ...choices, ...urlsInCss(style)]
}

export function urlsIn({ html, links }: EmailEffect): string[] {
  const urls = new Set(links)
  const add = (found: string[]) => {
    for (const url of found) urls.add(url.trim())
  }
  let sheet: string | undefined
  parseHtml(html.replace(CONDITION, ''), {
    open(tag) {
      add(urlsInTag(tag))
      if (tag.name === 'style') sheet = ''
    },
    text(text) {
      if (sheet !== undefined) sheet += text
    },
    close() {
      add(urlsInCss(sheet ?? ''))
      sheet = undefined
    },
  })
  return [...urls]
}
