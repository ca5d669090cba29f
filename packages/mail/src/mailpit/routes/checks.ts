// The mail checks, in Mailpit's shapes.
import { STATUS_CODES } from 'node:http'
import { escapeHtml } from '@sinkbox/core'
import type { HtmlCheck, HtmlFeature } from '@sinkbox/kinds'
import type { OwnRoute } from '@sinkbox/sink-kit'
import { checkLinks } from '../../checks/links.ts'
import { json, mailRoute, text } from './route.ts'

function warningOf({ slug, title, url, category, found, support, notes }: HtmlFeature, clients: HtmlCheck['clients']) {
  const Results = Object.entries(support).map(
    ([
      client,
      {
        level,
        version,
        notes: [NoteNumber = ''],
      },
    ]) => {
      const [Family, Platform] = client.split('.')
      return { Name: `${clients[client]} (${version})`, Platform, Family, Version: version, Support: level, NoteNumber }
    },
  )
  const share = (level: string) => (100 * Results.filter(({ Support }) => Support === level).length) / Results.length
  return {
    Slug: slug,
    Title: title,
    Description: '',
    URL: url,
    Category: category,
    Tags: [],
    Keywords: '',
    Results,
    // Clients take these for HTML.
    NotesByNumber: Object.fromEntries(Object.entries(notes).map(([number, note]) => [number, escapeHtml(note)])),
    Score: { Found: found, Supported: share('yes'), Partial: share('partial'), Unsupported: share('no') },
  }
}

function reportOf({ features, clients, elements, credit }: HtmlCheck, tests: number) {
  const Warnings = features.map((feature) => warningOf(feature, clients)).filter(({ Score }) => Score.Supported < 100)
  // The feature that does the most harm sets the total, weighed by how much of the mail uses it.
  const worst = (level: 'Partial' | 'Unsupported') =>
    Math.max(0, ...Warnings.map(({ Score }) => Score[level] * Math.min(Score.Found / Math.max(elements, 1), 1)))
  const Unsupported = worst('Unsupported')
  const partly = Math.min(worst('Partial'), 100 - Unsupported)
  const Platforms: Record<string, string[]> = {}
  for (const [client, name] of Object.entries(clients)) {
    const [, platform = ''] = client.split('.')
    Platforms[platform] = [...(Platforms[platform] ?? []), name]
  }
  const Total = { Tests: tests, Nodes: elements, Supported: 100 - partly - Unsupported, Partial: partly, Unsupported }
  return { Warnings, Platforms, Total, Credit: credit }
}

export const checkRoutes: OwnRoute[] = [
  mailRoute('/link-check', async ({ effect }, { sandbox, query }) => {
    const follow = ['1', 'true'].includes(query.get('follow') ?? '')
    const { links } = await checkLinks(effect, sandbox.probe, { follow })
    // A link that was not tried is an error, so that no suite takes it for a working one.
    const Links = links.map(({ url, status = 0, reason }) => {
      const isSettled = status > 0 && (!follow || status < 300 || status >= 400)
      return { URL: url, StatusCode: isSettled ? status : 0, Status: isSettled ? STATUS_CODES[status] : reason }
    })
    return json({ Errors: Links.filter(({ StatusCode }) => StatusCode === 0 || StatusCode >= 400).length, Links })
  }),
  mailRoute('/html-check', async ({ effect }) => {
    if (effect.html === '') return text('The message has no HTML.', 400)
    const { checkHtml, FEATURE_COUNT } = await import('../../checks/html.ts')
    const result = checkHtml(effect)
    return result.unread ? text(result.unread, 400) : json(reportOf(result, FEATURE_COUNT))
  }),
  mailRoute('/sa-check', () => text('Sinkbox has no SpamAssassin check.', 404)),
]
