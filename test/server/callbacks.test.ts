import { callback, email, refund } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { beforeEach, expect } from 'vitest'
import { startApp } from '../support/app.ts'
import { ORDER, refusalOf, sendMail, stripeOf } from '../support/clients.ts'

const subscribe = (box, url, enabled_events = ['charge.refunded']) =>
  stripeOf(box).webhookEndpoints.create({ url, enabled_events })
const refundOrder = (box) => stripeOf(box).refunds.create({ payment_intent: 'pi_1182', amount: 4000 })
const typesAt = (app) => app.requests.map(({ body }) => JSON.parse(body).type)

beforeEach(({ box }) => box.seed(ORDER))

test("an event passes Stripe's validator, and is logged with the app's answer", async ({ box }) => {
  const app = await startApp(() => ({ status: 202, body: 'thanks' }))
  const { secret } = await subscribe(box, `${app.url.replace('127.0.0.1', 'localhost')}/stripe`)
  await box.clock.advance('30d')
  await refundOrder(box)

  expect((await box.expectOne(callback({ action: 'charge.refunded', target: 'ch_1182' }))).response).toMatchObject({
    status: 202,
    body: 'thanks',
  })
  const [{ body, headers }] = app.requests
  const event = stripeOf(box).webhooks.constructEvent(body, headers['stripe-signature'], secret)
  expect(event).toMatchObject({ type: 'charge.refunded', data: { object: { amount_refunded: 4000 } } })
  expect((await stripeOf(box).events.retrieve(event.id)).pending_webhooks).toBe(0)
  await box.expectOnly([{ kind: 'webhook_endpoint' }, refund()])
})

test('an assertion waits for what the handler does', async ({ box }) => {
  const app = await startApp(() => new Promise((resolve) => setTimeout(resolve, 400)).then(() => sendMail(box)))
  await subscribe(box, app.url)
  await refundOrder(box)
  await expect(box.expectNone(email())).rejects.toThrow('found 1')
})

test('a failed delivery is retried three times as the clock moves', async ({ box }) => {
  const app = await startApp(() => ({ status: 500 }))
  await subscribe(box, app.url)
  await refundOrder(box)
  await box.expectOne(callback({ outcome: 'refused' }))
  await box.clock.advance('3d')
  const attempts = await box.expectCount(callback({ outcome: 'refused' }), 4)
  expect(attempts.map(({ at }) => Math.round((Date.parse(at) - Date.parse(attempts[0].at)) / 60_000))).toEqual([
    0, 1, 61, 181,
  ])
})

test('a disabled endpoint says so wherever it is read, and does not show its secret again', async ({ box }) => {
  const { webhookEndpoints } = stripeOf(box)
  const { id } = await subscribe(box, (await startApp()).url)
  const shown = [
    await webhookEndpoints.update(id, { disabled: true }),
    await webhookEndpoints.retrieve(id),
    ...(await webhookEndpoints.list()).data,
  ]
  expect(shown.map(({ status, secret }) => ({ status, secret }))).toEqual(
    Array(3).fill({ status: 'disabled', secret: undefined }),
  )
})

test('a disabled endpoint gets no retries', async ({ box }) => {
  const app = await startApp(() => ({ status: 500 }))
  const { id } = await subscribe(box, app.url)
  await refundOrder(box)
  await box.expectOne(callback({ outcome: 'any' }))
  await stripeOf(box).webhookEndpoints.update(id, { disabled: true })
  await box.clock.advance('3d')
  await box.expectOne(callback({ outcome: 'any' }))
})

test('an endpoint can be deleted', async ({ box }) => {
  const { webhookEndpoints } = stripeOf(box)
  const { id } = await subscribe(box, (await startApp()).url)
  expect((await webhookEndpoints.del(id)).deleted).toBe(true)
})

test('an endpoint for an unknown event is refused', async ({ box }) => {
  const app = await startApp()
  expect((await refusalOf(subscribe(box, app.url, ['charge.refund']))).param).toBe('enabled_events[0]')
})

test('a test can have callbacks delivered out of order, and twice', async ({ box }) => {
  const app = await startApp()
  await subscribe(box, app.url, ['refund.created', 'charge.refunded'])
  await box.callbacks.hold()
  await refundOrder(box)
  expect((await box.callbacks.held()).map(({ action }) => action)).toEqual(['refund.created', 'charge.refunded'])
  expect(typesAt(app)).toEqual([])

  await box.callbacks.release({ order: 'reversed' })
  await box.callbacks.redeliver((await box.effects(callback()))[0])
  expect(typesAt(app)).toEqual(['charge.refunded', 'refund.created', 'charge.refunded'])
  expect(app.requests[2].body).toBe(app.requests[0].body)
})

test('only a callback can be delivered again', async ({ box }) => {
  await refundOrder(box)
  await expect(box.callbacks.redeliver({ seq: 1 })).rejects.toThrow('#1 is not a callback')
})

test('a redirect is not followed', async ({ box }) => {
  const elsewhere = await startApp()
  const app = await startApp(() => ({ status: 307, headers: { location: elsewhere.url } }))
  await subscribe(box, app.url)
  await refundOrder(box)
  await box.expectOne(callback({ outcome: 'refused', error: 'The app answered 307.' }))
  expect(elsewhere.requests).toEqual([])
})

test("other hosts and Sinkbox's own API are blocked, and never retried", async ({ box, sinkbox }) => {
  await subscribe(box, 'https://app.test/stripe')
  await subscribe(box, `${sinkbox.url}/api/sandboxes/${box.id}/close`)
  await refundOrder(box)
  await box.clock.advance('3d')
  expect((await box.expectCount(callback({ outcome: 'any' }), 2)).map(({ error }) => error)).toEqual([
    { code: 'blocked', message: 'Blocked: app.test is neither loopback nor named with --allow-host.' },
    { code: 'blocked', message: "Blocked: that is the port of Sinkbox's own API." },
  ])
})
