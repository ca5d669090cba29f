import { setTimeout as sleep } from 'node:timers/promises'
import { email, payment, refund, sms, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import twilio from 'twilio'
import { beforeEach, describe, expect } from 'vitest'
import { failureOf, NOW, ORDER, post, sendMail, stripeOf, stripePost } from '../support/clients.ts'

const refundOrder = (box, options = {}, amount = 4000) =>
  stripeOf(box, options).refunds.create({ payment_intent: 'pi_1182', amount })
const outcomesIn = async (box) => (await box.effects()).map(({ outcome }) => outcome)
const statuses = async (box, count) => {
  const all = []
  while (all.length < count) all.push((await post(box, '/')).status)
  return all
}

beforeEach(({ box }) => box.seed(ORDER))

describe("with Stripe's SDK", () => {
  test('a dropped reply is retried unseen, with the same key', async ({ box }) => {
    await box.faults.lostReply(refund())
    await refundOrder(box)
    expect(await outcomesIn(box)).toEqual(['accepted', 'replayed'])
    await box.expectAttempts(refund(), { sameKey: true, max: 2 })
  })

  test('a cut reply reaches the app, though the refund happened', async ({ box }) => {
    await box.faults.happenedButFailed(refund({ amount: { gt: '$30' } }))
    await refundOrder(box, {}, 1000)
    await expect(refundOrder(box)).rejects.toMatchObject({ type: 'StripeConnectionError' })
    expect((await box.stripe.refunded('pi_1182')).minor).toBe(5000)
  })

  test('a refund that times out has happened', async ({ box }) => {
    await box.faults.happenedButTimedOut(refund())
    await expect(refundOrder(box, { timeout: 200, maxNetworkRetries: 0 })).rejects.toMatchObject({
      type: 'StripeConnectionError',
    })
    await box.expectOnly([refund()])
  })

  test('errors come in the envelope that picks its error class', async ({ box }) => {
    await box.faults.rateLimited(refund())
    await box.faults.add({ match: refund(), do: 'error', status: 402, code: 'card_declined', message: 'No.' })
    await box.faults.failed(refund())
    await expect(refundOrder(box)).rejects.toMatchObject({ type: 'StripeRateLimitError', code: 'rate_limit' })
    await expect(refundOrder(box)).rejects.toMatchObject({ type: 'StripeCardError', code: 'card_declined' })
    await refundOrder(box)
    expect(await outcomesIn(box)).toEqual(['faulted', 'faulted', 'faulted', 'accepted'])
    expect((await box.effects())[0]).not.toHaveProperty('status')
  })

  const keyed = (box) => stripePost(box, '/v1/refunds', 'charge=ch_1182', { 'idempotency-key': 'k' })

  test('a key in use by a delayed request is a 409', async ({ box }) => {
    await box.faults.add({ match: refund(), do: 'delay', delayMs: 600_000 })
    const slow = keyed(box)
    await expect.poll(async () => (await box.faults.list())[0].fired).toBe(1)
    expect(await keyed(box)).toMatchObject({
      status: 409,
      body: { error: { type: 'invalid_request_error', code: 'idempotency_key_in_use' } },
    })
    await box.faults.liftAll()
    expect((await slow).status).toBe(200)
    expect((await keyed(box)).headers.get('idempotent-replayed')).toBe('true')
  })

  test('a saved 500 is replayed for its key', async ({ box }) => {
    await box.faults.add({ match: refund(), do: 'error', saved: true })
    expect((await keyed(box)).status).toBe(500)
    expect((await keyed(box)).status).toBe(500)
    expect(await outcomesIn(box)).toEqual(['faulted', 'replayed'])
  })
})

describe("with Twilio's SDK", () => {
  const send = (box) =>
    box.twilio.client(twilio, { autoRetry: true }).messages.create({ from: 'Shop', to: '+15555550123', body: 'Hi' })

  test('an error has the code that the fault gave it', async ({ box }) => {
    await box.faults.add({ match: sms(), do: 'error', status: 400, code: 21614 })
    await expect(send(box)).rejects.toMatchObject({ status: 400, code: 21614 })
    expect(await outcomesIn(box)).toEqual(['faulted'])
  })

  test('a rate limit is retried when the client is asked to', async ({ box }) => {
    await box.faults.rateLimited(sms())
    await send(box)
    expect(await outcomesIn(box)).toEqual(['faulted', 'accepted'])
  })
})

test('one recipient of several can be refused', async ({ box, sinkbox }) => {
  await box.faults.add({ match: email(), do: 'error', status: 550, recipient: 'BEN@example.test' })
  expect(await sendMail(box, { cc: 'ben@example.test' })).toMatchObject({
    accepted: ['ann@example.test'],
    rejected: ['ben@example.test'],
  })
  await box.expectOnly([email({ to: ['ann@example.test'] }), email({ to: ['ben@example.test'], outcome: 'faulted' })])
  expect((await sinkbox.replay(await box.export())).differences).toEqual([])
})

test('skip and times pick the calls', async ({ box }) => {
  await box.faults.failed(webhook(), { skip: 2, times: 2 })
  expect(await statuses(box, 5)).toEqual([200, 200, 500, 500, 200])
})

test('a probability picks the same calls for the same seed', async ({ sinkbox }) => {
  const run = async (seed) => {
    await using box = await sinkbox.sandbox({ seed })
    await box.faults.failed(webhook(), { probability: 0.5 })
    return (await statuses(box, 40)).map((status) => (status === 500 ? 'x' : '.')).join('')
  }
  const first = await run(1)
  const again = await run(1)
  const other = await run(2)
  expect(again).toBe(first)
  expect(other).not.toBe(first)
  expect(first).toMatch(/x.*x.*x/)
  expect(first).toMatch(/\..*\..*\./)
})

test('an outage of everything stops reads too', async ({ box }) => {
  await box.faults.outage()
  await expect(stripeOf(box, { maxNetworkRetries: 0 }).balance.retrieve()).rejects.toMatchObject({ statusCode: 503 })
  await expect(sendMail(box)).rejects.toMatchObject({ responseCode: 451 })
})

test('a fault that never fired fails the close, unless it is optional', async ({ box }) => {
  await box.faults.lostReply(email(), { optional: true })
  await box.faults.add({ match: refund({ amount: '$40' }), do: 'omit', field: 'nonesuch' })
  await refundOrder(box)
  const { message } = await failureOf(box.close())
  expect(message.match(/A fault never fired.*/g)).toEqual([
    'A fault never fired: omit after the refund of $40.00. If that is fine, mark it optional.',
  ])
})

test('a request that is still delayed at the close is judged', async ({ box }) => {
  await box.faults.add({ match: webhook(), do: 'delay', delayMs: 600_000 })
  const slow = post(box, '/')
  await expect.poll(async () => (await box.faults.list())[0].fired).toBe(1)
  await box.expectNone(webhook())
  await expect(box.close()).rejects.toThrow('Expected no webhook, found 1.')
  await slow
})

test.for([
  [{ do: 'dorp', match: {} }, 'Did you mean "drop"?'],
  [{ do: 'drop' }, 'match: Missing.'],
  [{ do: 'delay', match: {} }, 'delayMs: Missing.'],
  [{ do: 'drop', match: {}, status: 500 }, '"status" goes with "error"'],
  [{ do: 'drop', match: { kind: 'refund', ammount: '$1' } }, 'Did you mean "amount"?'],
  [{ do: 'outage', sink: 'stripe' }, 'Unknown sink "stripe"'],
  [{ do: 'drop', match: { kind: 'callback' } }, 'cannot hit a callback'],
])('the fault %j is refused', async ([fault, reason], { box }) => {
  await expect(box.faults.add(fault)).rejects.toThrow(reason)
})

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

test('an attempt that failed too early to show a field still counts', async ({ box }) => {
  for (let n = 0; n < 3; n++)
    await stripeOf(box)
      .refunds.create({ payment_intent: 'pi_1182' })
      .catch(() => {})
  await expect(box.expectAttempts(refund({ amount: '$100' }), { max: 1 })).rejects.toThrow('found 3 attempts')
})

test('a step judges a request that is still delayed', async ({ box }) => {
  await box.faults.add({ match: webhook(), do: 'delay', delayMs: 600_000 })
  const slow = post(box, '/')
  await expect.poll(async () => (await box.faults.list())[0].fired).toBe(1)
  await box.expectNone(webhook())
  await expect(box.step('next')).rejects.toThrow('found 1')
  await slow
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
