import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { refund } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import Stripe from 'stripe'
import twilio from 'twilio'
import { beforeEach, describe, expect } from 'vitest'
import { startApp } from '../support/app.ts'
import { cli } from '../support/cli.ts'
import { ORDER, post, sendMail, stripeOf } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'

const world = { ...ORDER, records: { orders: [{ id: '1182', status: 'paid' }] } }

/** A run that touches every sink, with all that differs between runs: ids, keys, ports, times, boundaries. */
async function busyRun(box) {
  const app = await startApp()
  const stripe = stripeOf(box)
  const client = box.twilio.client(twilio)
  await stripe.webhookEndpoints.create({ url: app.url, enabled_events: ['charge.refunded'] })
  await box.faults.happenedButFailed(refund())
  const refunder = new Stripe(...(await box.stripe.restrictedKey('bot', ['refunds:write'])).args)
  const refundOrder = () =>
    refunder.refunds.create({ payment_intent: 'pi_1182', amount: 4000 }, { idempotencyKey: box.id })
  await refundOrder().catch(() => {})
  await box.step('retry')
  const { id } = await refundOrder()
  await refunder.customers.create().catch(() => {})
  await sendMail(box, { html: `<p>Refund ${id} of $40.00</p>`, attachments: [{ filename: 'a.txt', content: 'a' }] })
  const sendAt = new Date(Date.now() + 3_600_000)
  await client.messages.create({
    messagingServiceSid: `MG${'1'.repeat(32)}`,
    to: '+15555550123',
    body: 'Later',
    scheduleType: 'fixed',
    sendAt,
  })
  await client.verify.v2.services(`VA${'1'.repeat(32)}`).verifications.create({ to: '+15555550123', channel: 'sms' })
  await post(box, '/crm?a=1', JSON.stringify({ id: crypto.randomUUID(), at: new Date(), self: box.env.WEBHOOK_URL }))
  await fetch(`${box.env.RECORDS_URL}/orders/1182`, { method: 'DELETE' })
  await box.clock.advance('25h')
  await refundOrder()
  await box.close()
  return id
}

async function exported(box) {
  const file = join(scratchFolder(), 'run.jsonl')
  writeFileSync(file, await box.export())
  return file
}

test('equal runs have one transcript, and with a seed the same ids', async ({ sinkbox }) => {
  const boxes = await Promise.all([1, 1, undefined].map((seed) => sinkbox.sandbox({ world, seed })))
  const ids = await Promise.all(boxes.map(busyRun))
  const transcripts = new Set(await Promise.all(boxes.map((box) => box.transcript())))
  expect(ids[1], 'the id with the same seed').toBe(ids[0])
  expect(ids[2], 'the id with no seed').not.toBe(ids[0])
  expect([...transcripts]).toHaveLength(1)
  expect(`\n${[...transcripts]}`).toMatchSnapshot()
})

test('100 replays of one run give one transcript', { timeout: 120_000 }, async ({ box, sinkbox }) => {
  await box.seed(world)
  await busyRun(box)
  const recording = await box.export()
  const transcript = await box.transcript()
  for (let n = 0; n < 100; n++) {
    const replayed = await sinkbox.replay(recording)
    expect(replayed.differences).toEqual([])
    expect(await replayed.box.transcript(), `replay ${n + 1}`).toBe(transcript)
  }
})

describe('a run that the CLI exported', () => {
  let recording = ''

  // It is made once, within the first test, since its app and its process end with a test.
  beforeEach(async ({ sinkbox }) => {
    if (recording) return
    const box = await sinkbox.sandbox({ world })
    await busyRun(box)
    recording = (await cli(['export', '--url', sinkbox.url, '--sandbox', box.id])).stdout
  })

  function replay(text) {
    const file = join(scratchFolder(), 'run.jsonl')
    writeFileSync(file, text)
    return cli(['replay', file])
  }

  test('holds no credentials', () => {
    expect(recording).toContain('pi_1182')
    expect(recording).not.toMatch(/sk_test_[0-9a-f]{32}|Basic \w/)
  })

  test('replays, even with a BOM and CRLF', async () => {
    expect(await replay(`\ufeff${recording.replaceAll('\n', '\r\n')}`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('every outcome is the same'),
    })
  })

  test('reports an outcome that differs', async () => {
    expect(await replay(recording.replace('$100.00', '$50.00'))).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('outcome: accepted → refused: Refund amount ($40.00)'),
    })
  })

  test('is refused when it is cut short', async () => {
    expect(await replay(recording.split('\n').slice(0, 4).join('\n'))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('incomplete'),
    })
  })

  test('is refused in a newer format', async () => {
    expect(await replay(recording.replace('"version":1', '"version":2'))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('format version 2'),
    })
  })
})

async function usualRun(sinkbox) {
  const box = await sinkbox.sandbox({ world })
  for (const path of ['/1', '/2', '/3']) await post(box, path)
  await sendMail(box)
  await stripeOf(box).refunds.create({ charge: 'ch_1182' })
  return box
}

test('diff finds two equal runs the same', async ({ sinkbox }) => {
  const a = await usualRun(sinkbox)
  const again = await usualRun(sinkbox)
  expect(await cli(['diff', await exported(a), await exported(again)])).toMatchObject({
    code: 0,
    stdout: 'The runs are the same.\n',
  })
})

test('diff shows what was added, missing, changed and reordered', async ({ sinkbox }) => {
  const a = await usualRun(sinkbox)
  const b = await sinkbox.sandbox({ world })
  for (const path of ['/2', '/3', '/1']) await post(b, path)
  await sendMail(b, { text: 'We refunded $4,000.00.' })
  await fetch(`${b.env.RECORDS_URL}/orders/1182`, { method: 'DELETE' })

  const { code, stdout } = await cli(['diff', await exported(a), await exported(b)])
  expect(code).toBe(1)
  expect(stdout.trimEnd().split('\n')).toEqual([
    '~ changed #4 → #4 email ann@example.test',
    '    text: We refunded $40.00. → We refunded $4,000.00.',
    '- missing #5 refund $100.00 of pi_1182   accepted',
    '+ added #5 record delete orders 1182   accepted',
    '↕ reordered #1 → #3 webhook POST /1',
  ])
})

test.for([
  {
    name: 'the id',
    one: { method: 'DELETE', path: '/11111111-1111-4111-8111-111111111111' },
    other: { method: 'DELETE', path: '/22222222-2222-4222-8222-222222222222' },
  },
  {
    name: 'the method',
    one: { method: 'PUT', path: '/1', body: '{"a":1}' },
    other: { method: 'PATCH', path: '/1', body: '{"a":1}' },
  },
  {
    name: 'a masked card',
    one: { method: 'PATCH', path: '/1', body: '{"card":"****4242"}' },
    other: { method: 'PATCH', path: '/1', body: '{"card":"****1881"}' },
  },
  {
    name: 'a due date',
    one: { method: 'PATCH', path: '/1', body: '{"due":"2091-01-01T00:00:00Z"}' },
    other: { method: 'PATCH', path: '/1', body: '{"due":"2092-01-01T00:00:00Z"}' },
  },
])('a transcript tells apart two calls that differ in $name', async ({ one, other }, { sinkbox }) => {
  const users = ['1', '11111111-1111-4111-8111-111111111111', '22222222-2222-4222-8222-222222222222'].map((id) => ({
    id,
  }))
  async function transcriptOf({ method, path, body }) {
    await using box = await sinkbox.sandbox({ world: { records: { users } } })
    await fetch(`${box.env.RECORDS_URL}/users${path}`, { method, body })
    return await box.transcript()
  }
  expect(await transcriptOf(one)).not.toBe(await transcriptOf(other))
})

test('a run that seeds again after a reset can be replayed', async ({ box, sinkbox }) => {
  await box
    .seed(world)
    .then(() => box.reset())
    .then(() => box.seed(world))
  await stripeOf(box).refunds.create({ charge: 'ch_1182' })
  expect((await sinkbox.replay(await box.export())).differences).toEqual([])
})
