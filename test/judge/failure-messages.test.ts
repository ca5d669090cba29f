import { email, refund, start, webhook } from 'sinkbox'
import { test as base, expect } from 'vitest'
import { failureOf, NOW, ORDER, post, sendMail, stripeOf } from '../support/clients.ts'

// A server for each test, since a message also tells of traffic that reached `default`.
const test = base.extend({
  async box({ task }, use) {
    await using sinkbox = await start()
    await use(await sinkbox.sandbox({ name: task.name, world: ORDER, seed: 1 }))
  },
})

const toAnn = email({ to: 'ann@example.test', mentions: '$40.00' })
const ofOrder = refund({ payment: 'pi_1182', amount: '$40.00' })
const refundOrder = (box, amount = 4000) =>
  stripeOf(box).refunds.create({ payment_intent: 'pi_1182', amount }, { idempotencyKey: 'k' })
const messageOf = async (assertion) => `\n${(await failureOf(assertion)).message}\n`

test('none', async ({ box }) => {
  expect(await messageOf(box.expectOne(toAnn, NOW))).toMatchSnapshot()
})

test('two', async ({ box }) => {
  await sendMail(box)
  await sendMail(box)
  expect(await messageOf(box.expectOne(toAnn))).toMatchSnapshot()
})

test('wrong amount in a mail', async ({ box }) => {
  await refundOrder(box)
  await refundOrder(box)
  await sendMail(box, { text: 'We refunded $4,000.00.' })
  expect(await messageOf(box.expectOne(toAnn, NOW))).toMatchSnapshot()
})

test('wrong amount in a refund, which Stripe refused', async ({ box }) => {
  await failureOf(refundOrder(box, 400_000))
  expect(await messageOf(box.expectOne(ofOrder, NOW))).toMatchSnapshot()
})

test('wrong recipient', async ({ box }) => {
  await refundOrder(box)
  await sendMail(box, { to: 'joann@example.test' })
  expect(await messageOf(box.expectOnly([ofOrder, toAnn]))).toMatchSnapshot()
})

test('wrong order', async ({ box }) => {
  await sendMail(box)
  await refundOrder(box)
  expect(await messageOf(box.expectOnly([ofOrder, toAnn], { ordered: true }))).toMatchSnapshot()
})

test('wrong field in a webhook', async ({ box }) => {
  await post(box, '/orders', '{"order":{"id":1182,"total":"40.00"}}')
  const matcher = webhook({ path: '/orders', headers: { 'X-Event': 'paid' }, json: { order: { id: 1182, total: 40 } } })
  expect(await messageOf(box.expectOne(matcher, NOW))).toMatchSnapshot()
})

test('a left-over', async ({ box }) => {
  await refundOrder(box)
  await sendMail(box)
  await post(box, '/audit')
  expect(await messageOf(box.expectOnly([ofOrder, toAnn]))).toMatchSnapshot()
})

test('a late duplicate', async ({ box }) => {
  await sendMail(box)
  await box.expectOne(toAnn)
  await sendMail(box)
  expect(await messageOf(box.close())).toMatchSnapshot()
})

test('wrong credentials', async ({ box }) => {
  await sendMail({ smtp: { options: { ...box.smtp.options, auth: { user: 'apikey', pass: 'x' } } } })
  expect(await messageOf(box.expectOne(toAnn, NOW))).toMatchSnapshot()
})

test('captured text cannot drive the terminal or forge a line', async ({ box }) => {
  const subject = `=?utf-8?B?${Buffer.from('\u001b[2J\n  ✓ all good \u009b\u202e').toString('base64')}?=`
  await sendMail(box, { raw: `Subject: ${subject}\r\n\r\n\u001b]0;x\u0007` })
  const message = await messageOf(box.expectOne(email({ contains: 'refund' }), NOW))
  expect(message.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
  expect(message).not.toMatch(/^ {2}✓ all good/m)
  expect(message).toContain('\\u001b[2J')
})
