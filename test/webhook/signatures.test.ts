import { createHmac } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { sign } from '@octokit/webhooks-methods'
import { start, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { Webhook } from 'standardwebhooks'
import Stripe from 'stripe'
import twilio from 'twilio'
import { describe, expect } from 'vitest'
import { failureOf, NOW, post } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'

const BODY = '{ "ok" : true, "name": "Zoë" }'
const SECRET = `whsec_${btoa('0123456789abcdef01234567')}`
const OTHER = `whsec_${btoa('x'.repeat(24))}`
const hmac = (data, encoding, algorithm = 'sha256') => createHmac(algorithm, SECRET).update(data).digest(encoding)
const now = () => Math.floor(Date.now() / 1000)

const standard = (lead) => (time) => ({
  [`${lead}-id`]: 'msg_1',
  [`${lead}-timestamp`]: String(time),
  [`${lead}-signature`]: `v1,b2xk ${new Webhook(SECRET).sign('msg_1', new Date(time * 1000), BODY)}`,
})
const SIGNERS = {
  standard: standard('webhook'),
  svix: standard('svix'),
  stripe: (timestamp) => ({
    'stripe-signature': Stripe.webhooks.generateTestHeaderString({ payload: BODY, secret: SECRET, timestamp }),
  }),
  slack: (time) => ({
    'x-slack-request-timestamp': String(time),
    'x-slack-signature': `v0=${hmac(`v0:${time}:${BODY}`, 'hex')}`,
  }),
  github: async () => ({ 'x-hub-signature-256': await sign(SECRET, BODY) }),
  shopify: () => ({ 'x-shopify-hmac-sha256': hmac(BODY, 'base64') }),
}

const whyNot = async (box, signedWith) => (await failureOf(box.expectOne(webhook({ signedWith }), NOW))).message

describe.each(Object.entries(SIGNERS))('%s', (scheme, headersAt) => {
  const signedWith = { scheme, secret: SECRET }

  test('passes with its secret, and with no other', async ({ box }) => {
    await post(box, '/', BODY, await headersAt(now()))
    await box.expectOne(webhook({ signedWith }))
    await box.expectNone(webhook({ signedWith: { not: signedWith } }))
    const message = await whyNot(box, { scheme, secret: OTHER })
    expect(message).toContain('the secret is wrong')
    expect(message).not.toContain(OTHER)
  })

  test('fails for the same JSON in other bytes', async ({ box }) => {
    await post(box, '/', JSON.stringify(JSON.parse(BODY)), await headersAt(now()))
    expect(await whyNot(box, signedWith)).toContain('other bytes were signed')
  })

  test('names a missing header', async ({ box }) => {
    await post(box, '/', BODY)
    expect(await whyNot(box, signedWith)).toMatch(/the header \S+ is missing/)
  })
})

test.for(['standard', 'svix', 'stripe', 'slack'])('%s refuses a stale timestamp', async (scheme, { box }) => {
  await post(box, '/', BODY, SIGNERS[scheme](now() - 600))
  expect(await whyNot(box, { scheme, secret: SECRET })).toMatch(/stale: 60\d s old on arrival/)
  await box.expectOne(webhook({ signedWith: { scheme, secret: SECRET, toleranceSeconds: 900 } }))
})

test('a timestamp is judged as it was on arrival, whatever the clock does later', async ({ box }) => {
  await post(box, '/', BODY, SIGNERS.stripe(now()))
  await box.clock.advance('2d')
  await post(box, '/', BODY, SIGNERS.stripe(now()))
  await box.expectCount(webhook({ signedWith: { scheme: 'stripe', secret: SECRET } }), 2)
})

test.for([
  {
    scheme: 'github',
    headers: { 'x-hub-signature-256': 'sha256=97b4f11584439784b801821ece72af4e29c19573aacf94bcc0533c09086b3643' },
  },
  { scheme: 'shopify', headers: { 'x-shopify-hmac-sha256': 'l7TxFYRDl4S4AYIeznKvTinBlXOqz5S8wFM8CQhrNkM=' } },
  {
    scheme: 'slack',
    headers: {
      'x-slack-request-timestamp': '1700000000',
      'x-slack-signature': 'v0=bbd340e01902464cb23e221dc6b0efaf4839e72f9b936801d5c7a6f9edd40620',
    },
  },
])('a known $scheme signature passes', async ({ scheme, headers }, { box }) => {
  await post(box, '/', '{"ok":true}', headers)
  const lenient = scheme === 'slack' && { toleranceSeconds: 1e10 }
  await box.expectOne(webhook({ signedWith: { scheme, secret: 'test-secret', ...lenient } }))
})

test('Twilio signs the URL and the form, or the hash of a JSON body', async ({ box }) => {
  const form = { MessageSid: 'SM1', Body: 'a b&c' }
  const signed = (path, fields) => ({
    'x-twilio-signature': twilio.getExpectedTwilioSignature(SECRET, box.webhook.url(path), fields),
  })
  const hashed = `/json?bodySHA256=${twilio.getExpectedBodyHash(BODY)}`
  await post(box, '/form?a=1', new URLSearchParams(form), signed('/form?a=1', form))
  await post(box, hashed, BODY, signed(hashed, {}))
  await post(box, hashed, '{}', signed(hashed, {}))
  await post(box, '/form?a=2', new URLSearchParams(form), signed('/form?a=1', form))
  const passing = await box.effects(webhook({ signedWith: { scheme: 'twilio', secret: SECRET } }))
  expect(passing.map(({ seq }) => seq)).toEqual([1, 2])
})

test('a plain HMAC covers the bytes as sent, packed or binary, even after a restart', async () => {
  const data = scratchFolder()
  const signedWith = { scheme: 'hmac', secret: SECRET, header: 'X-Sig', algorithm: 'sha512', prefix: 's=' }
  const first = await start({ data })
  const box = await first.attach()
  for (const { body, headers } of [
    { body: gzipSync(BODY), headers: { 'content-encoding': 'gzip' } },
    { body: Buffer.of(0xff, 0, 0xfe) },
    { body: `\ufeff${BODY}` },
  ])
    await post(box, '/', body, { 'x-sig': `s=${hmac(body, 'hex', 'sha512')}`, ...headers })
  expect(await box.effects(webhook({ signedWith }))).toHaveLength(3)
  await first.close()

  await using second = await start({ data })
  const reopened = await second.attach()
  expect(await reopened.effects(webhook({ signedWith }))).toHaveLength(3)
  expect(await whyNot(reopened, { ...signedWith, prefix: '' })).toContain('the right digest in the wrong form')
})

test.for([
  [{ scheme: 'strpe', secret: 'a' }, 'Did you mean "stripe"?'],
  [{ scheme: 'stripe' }, '"secret" must be text'],
  [{ scheme: 'github', secret: '' }, '"secret" must be text'],
  [{ scheme: 'hmac', secret: 'a' }, '"header" must be text'],
  [{ scheme: 'standard', secret: 'not base64!' }, 'is base64'],
])('%j is an error, and no pass', async ([signedWith, cause], { box }) => {
  expect((await failureOf(box.expectNone(webhook({ signedWith })))).message).toContain(cause)
})
