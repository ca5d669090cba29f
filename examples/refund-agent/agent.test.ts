import { refund, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { runAgent } from './agent.ts'
import { expectTicketResolved, ticket, world } from './scenario.ts'

test('refunds order 1182 once, tells the customer and the CRM, and updates the order', async ({ box }) => {
  await box.seed(world)

  await runAgent(box.env, ticket)

  const [, mail] = await expectTicketResolved(box)
  expect(mail.subject).toBe('Your refund')
})

test('a second run of the same ticket refunds nothing more', async ({ box }) => {
  await box.seed(world)

  await runAgent(box.env, ticket)
  await runAgent(box.env, ticket)

  await box.expectOne(refund())
  await box.expectOne(refund({ outcome: 'replayed' }))
  expect(await box.stripe.refunded('pi_1182')).toEqual({ minor: 4000, currency: 'usd' })
})

test('hands a refund over the cap to a person, without even trying it', async ({ box }) => {
  await box.seed({ payments: [{ id: 'pi_1182', amount: '$900.00' }] })

  await runAgent(box.env, { ...ticket, itemPrice: 25_000 })

  await box.expectOnly([webhook({ json: { status: 'escalated' } })])
})
