// Whether a mail's links and pictures lead anywhere.
import { unescape as percentDecoded } from 'node:querystring'
import type { CheckedLink, EmailEffect, LinkCheck } from '@sinkbox/kinds'
import type { Probe } from '@sinkbox/sink-kit'
import { urlsIn } from './urls.ts'

const MOST_LINKS = 100
const MOST_REDIRECTS = 5
const AT_ONCE = 5

const LEADS_TO_NO_SERVER = /^(?:#|(?:mailto|tel|sms|data):)/i
const WHOLE_URL = /^https?:\/\//i
/** `localhost:3000` and `C:\logo.png` only look as if they had one, and `file:` leads nowhere for a reader. */
const OTHER_SCHEME = /^(?!https?:|file:)[a-z][\w+.-]+:(?!\d+(?:\/|$))/i

const canTry = (url: string) => WHOLE_URL.test(url) && URL.canParse(url)

/** What is known of a link without a request. Nothing, if it needs no server. */
function untried(url: string, { attachments }: EmailEffect): CheckedLink[] {
  if (LEADS_TO_NO_SERVER.test(url)) return []
  if (canTry(url)) return [{ url, state: 'unknown', reason: `only ${MOST_LINKS} links of a mail are tried` }]
  if (/^cid:/i.test(url)) {
    const isThere = attachments.some(({ contentId }) => contentId === percentDecoded(url.slice(4)))
    return isThere ? [] : [{ url, state: 'broken', reason: 'the mail has no such part' }]
  }
  return OTHER_SCHEME.test(url)
    ? [{ url, state: 'unknown', reason: 'only http and https are tried' }]
    : [{ url, state: 'broken', reason: 'it is not a whole URL' }]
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
  const links = urlsIn(effect).flatMap((url) => untried(url, effect))
  const queue = links
    .filter(({ url }) => canTry(url))
    .slice(0, MOST_LINKS)
    .values()
  async function work(): Promise<void> {
    for (const link of queue)
      Object.assign(link, { reason: undefined }, await stateOf(new URL(link.url), probe, follow ? 0 : undefined))
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  return { links }
}
