import { remembered } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import { addressesOf } from './addresses.ts'

const LONGEST_TAG = 100

export const isSameTag = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()

/** Cleaned of odd characters, each once whatever its letter case, and sorted. */
export function tidyTags(tags: readonly string[]): string[] {
  const cleaned = tags
    .map((tag) =>
      tag
        .replace(/[^\w.@-]+/g, ' ')
        .trim()
        .slice(0, LONGEST_TAG),
    )
    .filter(Boolean)
  const byKey = new Map(cleaned.reverse().map((tag) => [tag.toLowerCase(), tag]))
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, tag]) => tag)
}

/** The tags that a mail arrives with: those in `X-Tags`, and what follows each `+` in an address. */
export const tagsIn = remembered((effect: EmailEffect): string[] => {
  const { From, To, Cc, Bcc } = addressesOf(effect)
  const inAddresses = [From, ...To, ...Cc, ...Bcc].flatMap(({ Address }) =>
    Address.replace(/@[^@]*$/, '')
      .split('+')
      .slice(1),
  )
  return tidyTags([...String(effect.headers['x-tags'] ?? '').split(','), ...inAddresses])
})
