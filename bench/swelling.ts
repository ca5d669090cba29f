// Small inputs that grow large once they are read. Each must be answered, and must leave the server standing.
import { gzipSync } from 'node:zlib'
import type { Box } from 'sinkbox'
import { sendSmtp } from './clients.ts'

const MB = 1e6
const filled = (unit: string, bytes: number) => unit.repeat(bytes / unit.length)
const numbered = (count: number, item: (n: number) => string) => Array.from({ length: count }, (_, n) => item(n))
const objects = (bytes: number) => `[${filled('{},', bytes)}{}]`

const JSON_TYPE = { 'content-type': 'application/json' }
const FORM_TYPE = { 'content-type': 'application/x-www-form-urlencoded' }

async function post(url: string, body: string | Buffer, headers: Record<string, string> = JSON_TYPE): Promise<number> {
  const response = await fetch(url, { method: 'POST', body: Buffer.from(body), headers })
  await response.arrayBuffer()
  return response.status
}

const keyed = (key: string, type = JSON_TYPE) => ({ ...type, authorization: `Bearer ${key}` })

function sendGrid({ env }: Box, html: string, count: number, substitutions: object, more = {}): Promise<number> {
  const personalizations = numbered(count, (n) => `r${n}@example.test`).map((email) => ({
    to: [{ email }],
    substitutions,
  }))
  const content = [{ type: 'text/html', value: html }]
  const body = { from: { email: 'shop@example.test' }, subject: 'Hi', content, personalizations, ...more }
  return post(`${env.SENDGRID_BASE_URL}/v3/mail/send`, JSON.stringify(body), keyed(env.SENDGRID_API_KEY))
}

function mailgun({ env }: Box, text: string, count: number, value: string): Promise<number> {
  const to = numbered(count, (n) => `r${n}@example.test`)
  const variables = JSON.stringify({ 'r0@example.test': { v: value } })
  const form = new URLSearchParams({ from: 'shop@example.test', to: to.join(), text, 'recipient-variables': variables })
  const authorization = `Basic ${btoa(`api:${env.MAILGUN_API_KEY}`)}`
  return post(`${env.MAILGUN_BASE_URL}/v3/shop.test/messages`, String(form), { ...FORM_TYPE, authorization })
}

/** In base64, where nothing shows what it holds. */
function mail({ env }: Box, type: string, text: string): Promise<number> {
  const body = Buffer.from(text)
    .toString('base64')
    .replace(/.{1,76}/g, '$&\r\n')
  const message = `Content-Type: ${type}\r\nContent-Transfer-Encoding: base64\r\n\r\n${body}`
  return sendSmtp(env, ['ann@example.test'], message).then(
    () => 250,
    (error: Error) => Number(/got (\d+)/.exec(error.message)?.[1] ?? Number.NaN),
  )
}

async function inTurn(count: number, send: () => Promise<number>): Promise<number[]> {
  const statuses = []
  while (statuses.length < count) statuses.push(await send())
  return statuses
}

const atOnce = (count: number, send: () => Promise<number>) => Promise.all(Array.from({ length: count }, send))
const links = (count: number) => numbered(count, (n) => `http://a.b/${n}`).join(' ')
const LARGE_HTML = `<p>-a- -b- ${filled('word ', MB)}</p>`

/** Each gives the statuses of its answers. */
export const SWELLING: Record<string, (box: Box, controlUrl: string) => Promise<number | number[]>> = {
  'SendGrid: 1 MB for 1,000 people, with substitutions': (box) =>
    sendGrid(box, LARGE_HTML, 1000, { '-a-': 'x', '-b-': 'y' }),
  'SendGrid: 1 MB for 45 people, 12 at once': (box) => atOnce(12, () => sendGrid(box, LARGE_HTML, 45, { '-a-': 'x' })),
  'SendGrid: substitutions that fill each other': (box) =>
    sendGrid(box, 'a', 1, { a: filled('b', 2000), b: filled('c', 2000), c: filled('d', 2000) }),
  'SendGrid: 20,000 headers for 1,000 people': (box) =>
    sendGrid(
      box,
      'Hi',
      1000,
      {},
      { headers: Object.fromEntries(numbered(20_000, (n) => `x-${n}`).map((name) => [name, 'v'])) },
    ),
  'Mailgun: a 1 MB variable in 10,000 places': (box) =>
    mailgun(box, '%recipient.v%'.repeat(10_000), 1, filled('x', MB)),
  'Resend: a batch of 600,000 empty mails': ({ env }) =>
    post(`${env.RESEND_BASE_URL}/emails/batch`, objects(1.8 * MB), keyed(env.RESEND_API_KEY)),
  'Nine 2 MB webhooks of [{},…]': ({ env }) => inTurn(9, () => post(env.WEBHOOK_URL, objects(2 * MB))),
  'Nine such webhooks at once': ({ env }) => atOnce(9, () => post(env.WEBHOOK_URL, objects(2 * MB))),
  'Forty 2 MB webhooks with keys that all differ': ({ env }) => {
    let key = 0
    return inTurn(40, () => post(env.WEBHOOK_URL, `[${numbered(150_000, () => `{"k${key++}":0}`)}]`))
  },
  'A 24 MB webhook of [{},…]': ({ env }) => post(env.WEBHOOK_URL, objects(24 * MB)),
  '60 gzipped 24 MB webhooks at once': ({ env }) => {
    const body = gzipSync(filled('word ', 24 * MB))
    return atOnce(60, () => post(env.WEBHOOK_URL, body, { 'content-encoding': 'gzip' }))
  },
  'A form of 2 million fields': ({ env }) => post(env.WEBHOOK_URL, numbered(2e6, (n) => `a${n}`).join('&'), FORM_TYPE),
  'Stripe: 30,000 keys, each 90 deep': ({ env }) =>
    post(
      `${env.STRIPE_API_BASE}/v1/customers`,
      numbered(30_000, (n) => `a${n}${'%5Ba%5D'.repeat(90)}=1`).join('&'),
      keyed(env.STRIPE_SECRET_KEY, FORM_TYPE),
    ),
  'A webhook of 6 million amounts': ({ env }) => post(env.WEBHOOK_URL, filled('$10 ', 24 * MB), {}),
  'A mail of 6 million amounts': (box) => mail(box, 'text/plain', filled('$10 ', 24 * MB)),
  'A mail of a million links': (box) => mail(box, 'text/plain', links(1e6)),
  'A mail of 3 million codes': (box) =>
    mail(box, 'text/plain', `Code ${numbered(3e6, (n) => String(1e6 + n)).join(' ')}`),
  'A mail of 2 million elements': (box) =>
    mail(box, 'text/html', `<style>p b{color:red}</style>${filled('<p>a</p>', 16 * MB)}`),
  'A mail of a million style rules': (box) =>
    mail(box, 'text/html', `<style>${numbered(1e6, (n) => `.a${n}{display:none}`).join('')}</style>Hi`),
  '800 mails of 10,000 links': (box) => inTurn(800, () => mail(box, 'text/plain', links(10_000))),
  'A 60 MB world of [{},…]': (_box, controlUrl) => post(`${controlUrl}/api/sandboxes`, `{"world":${objects(60 * MB)}}`),
}
