// How well mail clients support the HTML of a mail, by the tests of caniemail.com.
import { own, remembered } from '@sinkbox/core'
import type { EmailEffect, HtmlCheck, HtmlFeature } from '@sinkbox/kinds'
import data from './caniemail.json' with { type: 'json' }
import { featuresIn } from './html-features.ts'

/** `results` has one text for each client, such as `a #1 #2@2019`: the level, the numbers of notes, and the version. */
interface Tested {
  title: string
  category: string
  results: string[]
  notes: Record<string, string>
}

const TESTED: Record<string, Tested> = data.features
const LEVELS = { y: 'yes', a: 'partial', n: 'no' } as const

export const FEATURE_COUNT = Object.keys(TESTED).length

const supportOf = remembered(({ results }: Tested): HtmlFeature['support'] => {
  const entries = Object.keys(data.clients).flatMap((client, position) => {
    const [result = '', version = ''] = results[position]?.split('@') ?? []
    const level = own(LEVELS, result.charAt(0))
    return level ? [[client, { level, version, notes: [...(result.match(/\d+/g) ?? [])] }] as const] : []
  })
  return Object.fromEntries(entries)
})

const WEIGHTS = { yes: 0, partial: 1, no: 100 }
const troubleOf = ({ support }: HtmlFeature) =>
  Object.values(support).reduce((sum, { level }) => sum + WEIGHTS[level], 0)

export function checkHtml(effect: EmailEffect): HtmlCheck {
  const { counts, elements, unread } = featuresIn(effect)
  const features = [...counts].flatMap(([slug, found]): HtmlFeature[] => {
    const tested = own(TESTED, slug)
    if (!tested) return []
    const { title, category, notes } = tested
    const url = `https://www.caniemail.com/features/${slug}/`
    return [{ slug, title, url, category, found, support: supportOf(tested), notes }]
  })
  return {
    features: features.sort((a, b) => troubleOf(b) - troubleOf(a)),
    clients: data.clients,
    elements,
    unread,
    credit: `Support data from caniemail.com, as of ${data.updated}, under the MIT licence.`,
  }
}
