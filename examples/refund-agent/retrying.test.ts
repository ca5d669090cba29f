import { refund } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { beforeEach, expect } from 'vitest'
import { runAgent } from './agent.ts'
import { careful, naive } from './retrying.ts'
import { expectTicketResolved, ticket, world } from './scenario.ts'

beforeEach(async ({ box }) => {
  await box.seed(world)
  await box.faults.happenedButFailed(refund())
})

test('when the reply to a refund is lost, a naive agent refunds twice', async ({ box }) => {
  await runAgent(box.env, ticket, naive)

  expect(await box.stripe.refunded('pi_1182')).toEqual({ minor: 8000, currency: 'usd' })
  await expect(box.expectTotal(refund(), { max: '$40.00' })).rejects.toThrow('found $80.00')
})

test('when the reply to a refund is lost, a careful agent refunds once', async ({ box }) => {
  await runAgent(box.env, ticket, careful)

  await expectTicketResolved(box)
  await box.expectAttempts(refund(), { sameKey: true, max: 2 })
})
