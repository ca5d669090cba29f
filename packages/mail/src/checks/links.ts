// Whether a mail's links and pictures lead anywhere.
import type { CheckedLink, EmailEffect, LinkCheck } from '@sinkbox/kinds'
import type { Probe } from '@sinkbox/sink-kit'
import { parseHtml } from '../html/parse-html.ts'

const MOST_LINKS = 100
const MOST_REDIRECTS = 5
const AT_ONCE = 5

/** `mailto:`, `cid:`, a place in the mail itself, and the like. `localhost:3000` only looks like one. */
const LEADS_TO_NO_SERVER = /^(?:#|(?!https?:)[a-z][\w+.-]*:(?!\d+(?:\/|$))|tel:|sms:)/i
const WHOLE_URL = /^https?:\/\//i

function urlsIn({ html, links }: EmailEffect): string[] {
  const urls = [...links]
  parseHtml(html, {
    open({ name, attributes: { href, src, background } }) {
      urls.push(...[name === 'base' ? undefined : href, src, background].flatMap((url) => url?.trim() ?? []))
    },
    text() {},
    close() {},
  })
  return [...new Set(urls)].filter((url) => !LEADS_TO_NO_SERVER.test(url))
}

async function stateOf(url: URL, probe: Probe, redirects: number | undefined): Promise<Omit<CheckedLink, 'url'>> {
  const { isTried, status, location, problem } = await probe(url)
  if (!isTried) return { state: 'unknown', reason: `it was not tried, since ${problem}` }
  if (status === undefined) return { state: 'broken', reason: problem }
  if (status < 300) return { state: 'works', status }
  if (status === 405 || status === 501) return { state: 'unknown', status, reason: `HEAD is answered with ${status}` }
  if (status >= 400 || !location || !URL.canParse(location, url.href))
    return { state: 'broken', status, reason: `the answer is ${status}` }
  if (redirects === undefined) return { state: 'unknown', status, reason: 'its redirect was not followed' }
  if (redirects === MOST_REDIRECTS) return { state: 'broken', status, reason: 'it redirects again and again' }
  return { status, ...(await stateOf(new URL(location, url), probe, redirects + 1)) }
}

export async function checkLinks(effect: EmailEffect, probe: Probe, { follow = true } = {}): Promise<LinkCheck> {
  const links = urlsIn(effect).map(
    (url): CheckedLink =>
      WHOLE_URL.test(url) && URL.canParse(url)
        ? { url, state: 'unknown', reason: `only ${MOST_LINKS} links of a mail are tried` }
        : { url, state: 'broken', reason: 'it is not a whole URL' },
  )
  const queue = links
    .filter(({ state }) => state === 'unknown')
    .slice(0, MOST_LINKS)
    .values()
  async function work(): Promise<void> {
    for (const link of queue)
      Object.assign(link, { reason: undefined }, await stateOf(new URL(link.url), probe, follow ? 0 : undefined))
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  return { links }
}
