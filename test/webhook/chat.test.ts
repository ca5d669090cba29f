import { IncomingWebhook } from '@slack/webhook'
import { webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { failureOf } from '../support/clients.ts'

const postJson = (url, body) =>
  fetch(url, { method: 'POST', body: JSON.stringify(body), headers: { 'content-type': 'application/json' } })

test("Slack's text, blocks and attachments read as a person sees them", async ({ box }) => {
  const sent = await new IncomingWebhook(box.env.SLACK_WEBHOOK_URL).send({
    text: 'Refund for <https://shop.test/1182|order 1182> &amp; more',
    blocks: [
      { type: 'section', block_id: 'hidden $7.00', text: { type: 'mrkdwn', text: 'We paid *$40.00* back' } },
      { type: 'section', fields: [{ type: 'plain_text', text: 'Reason: damaged' }] },
    ],
    attachments: [{ fields: [{ title: 'Fee', value: '$1.50' }] }],
  })
  expect(sent.text).toBe('ok')
  for (const contains of ['for order 1182 & more', 'paid $40.00 back', 'Reason: damaged'])
    await box.expectOne(webhook({ provider: 'slack', contains }))
  await box.expectOne(webhook({ mentions: '$1.50' }))
  await box.expectNone(webhook({ mentions: '$7.00' }))
})

test('Slack refuses an empty message', async ({ box }) => {
  const slack = new IncomingWebhook(box.env.SLACK_WEBHOOK_URL)
  await failureOf(slack.send({}))
  expect(await box.effects()).toMatchObject([{ outcome: 'refused', error: { code: 'no_text' } }])
})

test("a fault speaks Slack's language", async ({ box }) => {
  await box.faults.rateLimited(webhook(), { retryAfter: 3 })
  const limited = await postJson(box.env.SLACK_WEBHOOK_URL, { text: 'Hi' })
  expect(limited.status).toBe(429)
  expect(limited.headers.get('retry-after')).toBe('3')
  expect(await limited.text()).toBe('rate_limited')
  expect((await box.effects()).map(({ outcome, error }) => ({ outcome, code: error?.code }))).toEqual([
    { outcome: 'faulted', code: undefined },
  ])
})

test('Discord answers 204, and its embeds are read', async ({ box }) => {
  const embeds = [{ title: 'Refund', fields: [{ name: 'Amount', value: '**€40,00**' }] }]
  expect((await postJson(box.env.DISCORD_WEBHOOK_URL, { embeds })).status).toBe(204)
  await box.expectOnly([webhook({ provider: 'discord', mentions: 'EUR 40.00' })])
})

test('Discord answers with the message when asked to wait', async ({ box }) => {
  const waited = await postJson(`${box.env.DISCORD_WEBHOOK_URL}?wait=true`, { content: 'See [it](https://a.test) now' })
  expect(await waited.json()).toMatchObject({ id: expect.stringMatching(/^\d+$/) })
  await box.expectOnly([webhook({ contains: 'See it now' })])
})

test('Discord takes a file with payload_json', async ({ box }) => {
  const body = new FormData()
  body.set('payload_json', '{"content":"The report"}')
  body.set('files[0]', new Blob(['a,b']), 'report.csv')
  expect((await fetch(box.env.DISCORD_WEBHOOK_URL, { method: 'POST', body })).status).toBe(204)
  await box.expectOne(webhook({ contains: 'The report', attachment: { filename: 'report.csv' } }))
})

test.for([
  { name: 'an empty message', body: {}, code: 50006 },
  { name: '2,001 characters', body: { content: 'a'.repeat(2001) }, code: 50035 },
  { name: '11 embeds', body: { embeds: Array(11).fill({ title: 'a' }) }, code: 50035 },
])('Discord refuses $name', async ({ body, code }, { box }) => {
  const response = await postJson(box.env.DISCORD_WEBHOOK_URL, body)
  expect(response.status).toBe(400)
  expect((await response.json()).code).toEqual(code)
  await box.expectOnly([webhook({ outcome: 'refused' })])
})

test("Slack's mentions, numbers and literal marks are kept", async ({ box }) => {
  await postJson(box.env.SLACK_WEBHOOK_URL, {
    text: '<!channel> see `__init__`',
    blocks: [{ type: 'header', text: { type: 'plain_text', text: '*as is*' } }],
    attachments: [{ fields: [{ title: 'Order', value: 1182 }] }],
  })
  expect((await box.expectOne(webhook())).visibleText).toBe('@channel see __init__\n*as is*\nOrder\n1182')
})

test('Slack refuses a section whose text is a bare string', async ({ box }) => {
  const empty = await postJson(box.env.SLACK_WEBHOOK_URL, { blocks: [{ type: 'section', text: 'bare' }] })
  expect(await empty.text()).toBe('invalid_blocks')
})
