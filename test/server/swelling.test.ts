// Small inputs that would fill the heap. `bench:scale` has more of them, at a larger size.
import { randomBytes } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { connect, email, webhook } from 'sinkbox'
import { expect, test } from 'vitest'
import { serve } from '../support/cli.ts'
import { NOW, post, sendMail, stripePost } from '../support/clients.ts'

async function smallServer(args = []) {
  const { url } = await serve(args, { env: { NODE_OPTIONS: '--max-old-space-size=150' } })
  return { url, box: await (await connect(url)).sandbox() }
}

const objects = (count) => `[${'{},'.repeat(count)}{}]`

function sendGrid({ env }, html, count, substitutions) {
  const personalizations = Array.from({ length: count }, (_, n) => ({ to: [{ email: `r${n}@x.test` }], substitutions }))
  const content = [{ type: 'text/html', value: html }]
  return fetch(`${env.SENDGRID_BASE_URL}/v3/mail/send`, {
    method: 'POST',
    headers: { authorization: `Bearer ${env.SENDGRID_API_KEY}` },
    body: JSON.stringify({ from: { email: 'shop@x.test' }, subject: 'Hi', content, personalizations }),
  })
}

const REFUSED = {
  'one body for a thousand people': (box) =>
    sendGrid(box, `-a- -b- ${'x'.repeat(1e6)}`, 1000, { '-a-': '1', '-b-': '2' }),
  'substitutions that fill each other': (box) =>
    sendGrid(box, 'a', 1, { a: 'b'.repeat(2000), b: 'c'.repeat(2000), c: 'd'.repeat(2000) }),
  'JSON of empty objects': (box) => post(box, '/', objects(3e6)),
  'the same, compressed': (box) => post(box, '/', gzipSync(objects(3e6)), { 'content-encoding': 'gzip' }),
  'deep keys in a form': (box) =>
    stripePost(
      box,
      '/v1/customers',
      Array.from({ length: 8000 }, (_, n) => `a${n}${'%5Ba%5D'.repeat(90)}=1`).join('&'),
    ),
  'a mail of tags': (box) =>
    sendMail(box, { html: '<p>a</p>'.repeat(500_000) }).catch(({ responseCode }) => ({ status: responseCode })),
}

test.for(Object.keys(REFUSED))('%s is refused, and counts as unknown', async (name) => {
  const { box } = await smallServer()
  expect([413, 552]).toContain((await REFUSED[name](box)).status)
  await box.expectOne({ outcome: 'refused', refusedBy: 'sinkbox' })
  await expect(box.expectOnly([], NOW)).rejects.toThrow('#1')
})

test('bodies that fit one by one are taken until the heap is short, and nothing passes on the rest', async () => {
  const { box } = await smallServer(['--max-memory-bytes', '100MB'])
  const answers = await Promise.all(Array.from({ length: 9 }, () => post(box, '/', objects(400_000))))
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 503]))
  await expect(box.expectNone(webhook({ contains: 'refund' }), NOW)).rejects.toThrow(/memory|hole/)
})

test('requests that only lack room for the moment wait for it', async () => {
  const { box } = await smallServer()
  // Each is given room for a million members, and leaves little behind.
  const send = () => post(box, '/', gzipSync(','.repeat(1e6)), { 'content-encoding': 'gzip' })
  const answers = await Promise.all(Array.from({ length: 12 }, send))
  expect(answers.map(({ status }) => status)).toEqual(Array(12).fill(200))
})

test('a batch within the limits is still filled in', async () => {
  const { box } = await smallServer()
  expect((await sendGrid(box, `-a- ${'x'.repeat(5000)}`, 1000, { '-a-': '$40.00' })).status).toBe(202)
  await box.expectCount(email({ mentions: '$40' }), 1000)
})

test('the control port refuses such a body too', async () => {
  const { url } = await smallServer()
  const answer = await fetch(`${url}/api/sandboxes`, { method: 'POST', body: `{"world":${objects(3e6)}}` })
  expect([answer.status, (await answer.json()).detail]).toEqual([413, expect.stringContaining('max-old-space-size')])
})

test('past half a million amounts, a text may mention any', async () => {
  const { box } = await smallServer()
  await post(box, '/', `${'$10 and '.repeat(500_000)}$41`)
  await expect(box.expectNone(webhook({ mentions: '$41' }), NOW)).rejects.toThrow('more than 500000 amounts')
})

test('a refused batch reaches the sandbox whose address comes last in it', async () => {
  const { box } = await smallServer()
  const to = [...Array.from({ length: 999 }, (_, n) => `r${n}@x.test`), box.address()]
  const answer = await fetch(`${box.env.SENDGRID_BASE_URL}/v3/mail/send`, {
    method: 'POST',
    headers: { authorization: 'Bearer SG.unknown' },
    body: JSON.stringify({
      from: { email: 'shop@x.test' },
      subject: 'Hi',
      content: [{ type: 'text/html', value: 'x'.repeat(60_000) }],
      personalizations: to.map((email) => ({ to: [{ email }] })),
    }),
  })
  expect(answer.status).toBe(413)
  await expect(box.expectNone(email({ to: box.address() }), NOW)).rejects.toThrow("Can't tell")
})

test('a refused webhook reaches the sandbox whose value comes last in it', async () => {
  const { box } = await smallServer()
  await box.claim('order-1182')
  const body = `[${objects(2e6)}, "order-1182"]`
  expect((await fetch(new URL('/hook', box.env.WEBHOOK_URL), { method: 'POST', body })).status).toBe(413)
  await expect(box.expectNone(webhook(), NOW)).rejects.toThrow("Can't tell")
})

test('a search for secrets that would not fit is an error, and the server lives', async () => {
  const { box } = await smallServer()
  await sendMail(box, { attachments: [{ filename: 'a.pdf', content: randomBytes(8e6) }] })
  await expect(box.check({ secrets: [] })).rejects.toThrow('too large to search for secrets')
  await box.expectOne(email())
})
