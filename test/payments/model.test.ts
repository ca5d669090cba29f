import fc from 'fast-check'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { stripeOf, stripePost } from '../support/clients.ts'

test('random sequences agree with a tiny model, and the balance is the sum of its transactions', async ({
  sinkbox,
}) => {
  const step = fc.record({
    verb: fc.constantFrom('pay', 'hold', 'capture', 'refund', 'refund', 'refund', 'replay', 'wait'),
    card: fc.constantFrom('visa', 'visa', 'chargeDeclined', 'refundFail', 'pendingRefund'),
    amount: fc.constantFrom(50, 400, 600, 1000),
    pick: fc.nat(),
  })
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
    await using box = await sinkbox.sandbox()
    const model = []
    const sent = []
    async function call(path, body, expected) {
      const request = [path, body, { 'idempotency-key': `k${sent.length}` }]
      const answer = await stripePost(box, ...request)
      sent.push({ request, body: answer.body })
      expect(answer.status, `${path} ${body}`).toBe(expected)
      return answer.body
    }
    for (const { verb, card, amount, pick } of steps) {
      const one = model[pick % model.length]
      if (verb === 'pay' || verb === 'hold') {
        const paid = card !== 'chargeDeclined'
        const body = await call(
          '/v1/payment_intents',
          `amount=1000&currency=usd&confirm=true&payment_method=pm_card_${card}${verb === 'hold' ? '&capture_method=manual' : ''}`,
          paid ? 200 : 402,
        )
        model.push({
          id: (body.error?.payment_intent ?? body).id,
          card,
          held: paid && verb === 'hold',
          captured: paid && verb === 'pay' ? 1000 : 0,
          refunded: 0,
        })
      } else if (verb === 'capture' && one) {
        await call(`/v1/payment_intents/${one.id}/capture`, `amount_to_capture=${amount}`, one.held ? 200 : 400)
        if (one.held) Object.assign(one, { held: false, captured: amount })
      } else if (verb === 'refund' && one) {
        const allowed = !one.failed && one.refunded + amount <= one.captured
        await call('/v1/refunds', `payment_intent=${one.id}&amount=${amount}`, allowed ? 200 : 400)
        if (allowed) one.refunded += amount
      } else if (verb === 'replay' && one) {
        const { request, body } = sent[pick % sent.length]
        expect((await stripePost(box, ...request)).body).toEqual(body)
      } else if (verb === 'wait') {
        await box.clock.advance('1h')
        for (const each of model)
          if (each.card === 'refundFail' && each.refunded > 0) Object.assign(each, { refunded: 0, failed: true })
      }
    }

    const { payments } = await box.state()
    expect(payments.map(({ captured, refunded }) => ({ captured: captured.minor, refunded: refunded.minor }))).toEqual(
      model.map(({ captured, refunded }) => ({ captured, refunded })),
    )
    const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)
    const { available, pending } = await stripeOf(box).balance.retrieve()
    const { data } = await stripeOf(box).balanceTransactions.list({ limit: 100 })
    expect(available[0].amount + pending[0].amount).toBe(sum(data.map(({ net }) => net)))
    expect(sum(data.map(({ amount }) => amount))).toBe(sum(model.map(({ captured, refunded }) => captured - refunded)))
  })
  await fc.assert(property, { seed: 1182, numRuns: 40 })
})
