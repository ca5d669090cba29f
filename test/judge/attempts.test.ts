import { refund, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { beforeEach, describe, expect } from 'vitest'
import { refundOrder, statuses } from '../support/attempts.ts'
import { NOW, ORDER, post, stripeOf } from '../support/clients.ts'

beforeEach(({ box }) => box.seed(ORDER))

describe('assertions about attempts', () => {
  test('no retry is no proof of one key', async ({ box }) => {
    await refundOrder(box)
    await expect(box.expectAttempts(refund(), { sameKey: true }, NOW)).rejects.toThrow(
      'Expected at least 2 attempts and one idempotency key for the refund, found 1 attempt.',
    )
  })

  test('a new key for each retry is named', async ({ box }) => {
    await refundOrder(box)
    await refundOrder(box)
    await expect(box.expectAttempts(refund(), { sameKey: true })).rejects.toThrow(
      /#2 has the key "stripe-node-retry-.*", and #1 has the key/,
    )
  })

  test('a retry with no key is named', async ({ box }) => {
    await Promise.all([post(box, '/'), post(box, '/')])
    await expect(box.expectAttempts(webhook(), { sameKey: true })).rejects.toThrow('#1 has no idempotency key.')
  })

  test('a backoff must grow as it says', async ({ box }) => {
    for (const wait of ['1m', '2m', '3m']) await post(box, '/').then(() => box.clock.advance(wait))
    await box.expectAttempts(webhook(), { backoff: { minMs: 60_000, factor: 2 } })
    await post(box, '/')
    await expect(box.close()).rejects.toThrow(/#4 came 18\d+ ms after #3, but the backoff is 240000 ms/)
  })

  test('no rate limit is no proof that Retry-After is honoured', async ({ box }) => {
    await statuses(box, 2)
    await expect(box.expectAttempts(webhook(), { retryAfter: true }, NOW)).rejects.toThrow(
      'No attempt followed a rate limit.',
    )
  })

  test('Retry-After must be honoured', async ({ box }) => {
    await statuses(box, 2)
    await box.faults.rateLimited(webhook(), { retryAfter: 60, times: 2 })
    await post(box, '/').then(() => box.clock.advance('1m'))
    await post(box, '/')
    await box.expectAttempts(webhook(), { retryAfter: true })
    await post(box, '/')
    await expect(box.close()).rejects.toThrow('but Retry-After asked for 60000 ms')
  })

  test('at most n counts every outcome', async ({ box }) => {
    await box.faults.failed(webhook(), { times: 'always' })
    await statuses(box, 3)
    await expect(box.expectAttempts(webhook(), { max: 2 })).rejects.toThrow('#3 is attempt 3.')
  })

  test('an empty set of rules is an error', async ({ box }) => {
    await expect(box.expectAttempts(webhook(), {})).rejects.toThrow('Give at least one rule.')
  })
})

test('an attempt that failed too early to show a field still counts', async ({ box }) => {
  for (let n = 0; n < 3; n++)
    await stripeOf(box)
      .refunds.create({ payment_intent: 'pi_1182' })
      .catch(() => {})
  await expect(box.expectAttempts(refund({ amount: '$100' }), { max: 1 })).rejects.toThrow('found 3 attempts')
})
