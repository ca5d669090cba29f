import { refund } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { beforeEach, describe, expect } from 'vitest'
import { ORDER, stripePost } from '../support/clients.ts'

describe('an idempotency key', () => {
  beforeEach(({ box }) => box.seed(ORDER))

  const keyed = (box, body, key = 'k', path = '/v1/refunds') =>
    stripePost(box, path, `payment_intent=pi_1182&${body}`, { 'idempotency-key': key })

  test('replays the first answer, even in a race', async ({ box }) => {
    const answers = await Promise.all(Array.from({ length: 20 }, () => keyed(box, 'amount=4000')))
    const originals = answers.filter(({ headers }) => !headers.has('idempotent-replayed'))
    expect(originals).toHaveLength(1)
    for (const { body, headers } of answers) {
      expect(body).toEqual(originals[0].body)
      expect(headers.get('original-request')).toEqual(originals[0].headers.get('request-id'))
    }
    await box.expectOnly([refund({ amount: '$40', idempotencyKey: 'k' })])
    expect((await box.effects(refund({ outcome: 'replayed', amount: '$40' }))).map(({ replayOf }) => replayOf)).toEqual(
      Array(19).fill(1),
    )
    expect(await box.stripe.refunds()).toHaveLength(1)
  })

  test.for([
    { name: 'with other parameters', body: 'amount=4500', says: 'same parameters' },
    {
      name: 'on another endpoint',
      body: 'amount=4000',
      path: '/v1/customers',
      says: "('/v1/customers' vs '/v1/refunds')",
    },
    { name: 'when too long', body: 'amount=1', key: 'k'.repeat(256), says: '256 characters long' },
  ])('is refused $name', async ({ body, key, path, says }, { box }) => {
    await keyed(box, 'amount=4000')
    expect(await keyed(box, body, key, path)).toMatchObject({
      status: 400,
      body: { error: { type: 'idempotency_error', message: expect.stringContaining(says) } },
    })
    expect(await box.stripe.refunds()).toHaveLength(1)
  })

  test('does not remember a validation error', async ({ box }) => {
    await keyed(box, 'amount=abc', 'invalid')
    expect((await keyed(box, 'amount=1', 'invalid')).status).toBe(200)
  })

  test('remembers a refusal after execution began', async ({ box }) => {
    await keyed(box, 'amount=99999', 'over')
    const again = await keyed(box, 'amount=99999', 'over')
    expect(again.status).toBe(400)
    expect(again.headers.get('idempotent-replayed')).toBe('true')
  })

  test('expires after 24 hours', async ({ box }) => {
    await keyed(box, 'amount=4000')
    await box.clock.advance('23h')
    await keyed(box, 'amount=4000')
    await box.clock.advance('1h')
    await keyed(box, 'amount=4000')
    expect((await box.effects()).map(({ outcome }) => outcome)).toEqual(['accepted', 'replayed', 'accepted'])
  })

  test('is made up when the request has none', async ({ box }) => {
    expect((await stripePost(box, '/v1/refunds', 'charge=ch_1182')).headers.get('idempotency-key')).toMatch(
      /^[0-9a-f-]{36}$/,
    )
  })
})
