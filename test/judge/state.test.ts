import { setTimeout as sleep } from 'node:timers/promises'
import { email, payment, refund } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { beforeEach, describe, expect } from 'vitest'
import { refundOrder } from '../support/attempts.ts'
import { failureOf, NOW, ORDER, stripeOf } from '../support/clients.ts'

beforeEach(({ box }) => box.seed(ORDER))

describe('assertions about totals', () => {
  test('a total is a standing bound', async ({ box }) => {
    await refundOrder(box)
    await box.expectTotal(refund(), { max: '$40' })
    await refundOrder(box, {}, 1)
    await expect(box.close()).rejects.toThrow('Expected at most $40.00 in refunds, found $40.01.')
  })

  test('a total in another currency is an error', async ({ box }) => {
    await refundOrder(box)
    await expect(box.expectTotal(refund(), { max: '€900' })).rejects.toThrow('is in another currency')
  })

  test('a total of effects that have no amount is an error', async ({ box }) => {
    await refundOrder(box)
    await expect(box.expectTotal(email(), { max: '$40' })).rejects.toThrow('effects have amounts')
  })
})

describe('assertions about state', () => {
  const pay = (box, params = {}) =>
    stripeOf(box).paymentIntents.create({
      amount: 4000,
      currency: 'usd',
      payment_method: 'pm_card_visa',
      confirm: true,
      ...params,
    })

  test('money nets to zero when each payment is given back', async ({ box }) => {
    const stripe = stripeOf(box)
    await expect(box.expectNetZero(NOW)).rejects.toThrow('none was taken in the first place')
    const paid = await pay(box)
    const held = await pay(box, { capture_method: 'manual' })
    await expect(box.expectNetZero(NOW)).rejects.toThrow(
      `$40.00 of ${paid.id} was not given back and $40.00 of ${held.id} is still held`,
    )
    await stripe.paymentIntents.cancel(held.id)
    await Promise.all([box.expectNetZero(), sleep(50).then(() => stripe.refunds.create({ payment_intent: paid.id }))])
  })

  test("a refund of someone else's payment, or one that fails later, makes up for nothing", async ({ box }) => {
    const { id } = await pay(box, { payment_method: 'pm_card_refundFail' })
    await stripeOf(box).refunds.create({ payment_intent: id })
    await box.expectNetZero()
    await box.clock.advance('1h')
    await refundOrder(box)
    await expect(box.close()).rejects.toThrow('$40.00 of pi_1182 was given back but not taken')
  })

  test('a dry run may read, and any write shows as a diff', async ({ box }) => {
    await stripeOf(box).paymentIntents.retrieve('pi_1182')
    await box.expectUnchanged()
    await stripeOf(box).charges.update('ch_1182', { description: 'x' })
    await box.seed({ customers: [{ id: 'cus_later' }] })
    await expect(box.close()).rejects.toThrow(
      'Not expected:\n  ~ payments pi_1182   details.charge.description: (absent) → "x"\n\n',
    )
  })

  test('changes must all be listed, field by field', async ({ box }) => {
    await refundOrder(box)
    const added = { collection: 'refunds', change: 'added', fields: { amount: { minor: 4000 } } }
    const changed = { collection: 'payments', change: 'changed', id: 'pi_1182', fields: { refunded: { minor: 4000 } } }
    await expect(box.expectChanges([added])).rejects.toThrow('~ payments pi_1182   refunded: $0.00 → $40.00')
    await expect(box.expectChanges([added, { ...changed, fields: {} }], NOW)).rejects.toThrow(
      'Missing:\n  payments pi_1182 changed',
    )
    await box.expectChanges([added, changed])
  })

  test('a step starts the list of changes afresh', async ({ box }) => {
    await refundOrder(box)
    await box.step('next')
    await box.expectUnchanged()
    await box.expectNone(payment())
  })

  test('a mistyped collection in a change is an error', async ({ box }) => {
    await refundOrder(box)
    const added = { collection: 'refunds', change: 'added', fields: { amount: { minor: 4000 } } }
    await expect(box.expectChanges([{ ...added, collection: 'refund' }])).rejects.toThrow('Did you mean "refunds"?')
  })
})

test('a declined payment and a pending refund are no compensation', async ({ box }) => {
  const { paymentIntents, refunds } = stripeOf(box)
  const pay = (card) =>
    paymentIntents.create({ amount: 900, currency: 'usd', payment_method: `pm_card_${card}`, confirm: true })
  await paymentIntents.cancel((await failureOf(pay('chargeDeclined'))).payment_intent.id)
  await expect(box.expectNetZero(NOW)).rejects.toThrow('none was taken')
  await refunds.create({ payment_intent: (await pay('pendingRefund')).id })
  await expect(box.expectNetZero(NOW)).rejects.toThrow('is still pending')
})
