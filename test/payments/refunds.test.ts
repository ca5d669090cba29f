import { refund } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { beforeEach, describe, expect } from 'vitest'
import { ORDER, refusalOf, stripeOf, stripePost } from '../support/clients.ts'

const usd = (minor) => ({ minor, currency: 'usd' })
const ofOrder = (amount?) => ({ payment_intent: 'pi_1182', amount })

describe('with a $100.00 payment', () => {
  beforeEach(({ box }) => box.seed(ORDER))

  test('partial refunds add up, and no amount takes the remainder', async ({ box }) => {
    const stripe = stripeOf(box)
    const first = await stripe.refunds.create({ ...ofOrder(4000), reason: 'duplicate' })
    expect(first).toMatchObject({ status: 'succeeded', charge: 'ch_1182', payment_intent: 'pi_1182', currency: 'usd' })
    expect(await stripe.charges.retrieve('ch_1182')).toMatchObject({ amount_refunded: 4000, refunded: false })

    const second = await stripe.refunds.create({ charge: 'ch_1182' })
    expect(await stripe.charges.retrieve('ch_1182')).toMatchObject({ amount_refunded: 10_000, refunded: true })
    expect(await stripe.refunds.retrieve(first.id)).toEqual(first)
    expect((await stripe.refunds.list({ payment_intent: 'pi_1182' })).data).toEqual([second, first])
    await box.expectOnly([
      refund({ amount: '$40', reason: 'duplicate' }),
      refund({ amount: '$60', payment: 'pi_1182' }),
    ])
    expect((await box.stripe.refunds('ch_1182')).map(({ amount }) => amount)).toEqual([usd(4000), usd(6000)])
  })

  test('the refunded total of an unknown payment is an error', async ({ box }) => {
    await expect(box.stripe.refunded('pi_1183')).rejects.toThrow('Did you mean "pi_1182"?')
  })

  test.for([
    {
      earlier: [],
      params: ofOrder(10_001),
      status: 400,
      param: 'amount',
      message: 'Refund amount ($100.01) is greater than charge amount ($100.00)',
    },
    {
      earlier: [7500],
      params: ofOrder(3000),
      status: 400,
      param: 'amount',
      message: 'Refund amount ($30.00) is greater than unrefunded amount on charge ($25.00)',
    },
    {
      earlier: [10_000],
      params: ofOrder(),
      status: 400,
      code: 'charge_already_refunded',
      message: 'Charge ch_1182 has already been refunded.',
    },
    {
      earlier: [],
      params: { charge: 'ch_x' },
      status: 404,
      code: 'resource_missing',
      param: 'id',
      message: "No such charge: 'ch_x'",
    },
    {
      earlier: [],
      params: { payment_intent: 'pi_x' },
      status: 400,
      code: 'resource_missing',
      param: 'payment_intent',
      message: "No such payment_intent: 'pi_x'",
    },
    {
      earlier: [],
      params: { amount: 1 },
      status: 400,
      message: 'One of the following params should be provided for this request: payment_intent or charge.',
    },
    {
      earlier: [],
      params: { ...ofOrder(), ammount: 4000 },
      status: 400,
      code: 'parameter_unknown',
      param: 'ammount',
      message: 'Received unknown parameter: ammount',
    },
    {
      earlier: [],
      params: ofOrder(40.5),
      status: 400,
      code: 'parameter_invalid_integer',
      param: 'amount',
      message: 'Invalid integer: 40.5',
    },
    {
      earlier: [],
      params: ofOrder('$40.00'),
      status: 400,
      code: 'parameter_invalid_integer',
      param: 'amount',
      message: 'Invalid integer: $40.00',
    },
    {
      earlier: [],
      params: ofOrder(0),
      status: 400,
      code: 'parameter_invalid_integer',
      param: 'amount',
      message: 'This value must be greater than or equal to 1.',
    },
    {
      earlier: [],
      params: ofOrder(null),
      status: 400,
      code: 'parameter_invalid_empty',
      param: 'amount',
      message: expect.stringContaining('empty string'),
    },
    {
      earlier: [],
      params: { ...ofOrder(), reason: 'x' },
      status: 400,
      param: 'reason',
      message: 'Invalid reason: must be one of duplicate, fraudulent, or requested_by_customer',
    },
    {
      earlier: [],
      params: { ...ofOrder(), expand: ['x'] },
      status: 400,
      message: 'This property cannot be expanded (x).',
    },
    {
      earlier: [],
      params: { ...ofOrder(), reverse_transfer: true },
      status: 400,
      param: 'reverse_transfer',
      message: expect.stringContaining('Sinkbox does not support'),
    },
  ])(
    'a refund of $params is refused, after refunds of $earlier',
    async ({ earlier, params, status, code, param, message }, { box }) => {
      const stripe = stripeOf(box)
      for (const amount of earlier) await stripe.refunds.create(ofOrder(amount))

      const error = await refusalOf(stripe.refunds.create(params))
      expect(error).toMatchObject({ type: 'invalid_request_error', status, code, param, message })
      expect(await box.stripe.refunded('pi_1182')).toEqual(usd(earlier[0] ?? 0))
      await box.expectOne(refund({ outcome: 'refused', error: error.message }))
    },
  )

  test('twenty racing refunds never exceed the charge', async ({ box }) => {
    const results = await Promise.allSettled(
      Array.from({ length: 20 }, () => stripeOf(box).refunds.create(ofOrder(3000))),
    )
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(3)
    expect(await box.stripe.refunded('pi_1182')).toEqual(usd(9000))
    await box.expectCount(refund({ outcome: 'refused' }), 17)
  })

  test('a refund can be updated but not canceled, and neither counts as a refund', async ({ box }) => {
    const stripe = stripeOf(box)
    const { id } = await stripe.refunds.create(ofOrder(100))
    expect((await stripe.refunds.update(id, { metadata: { a: '1' } })).metadata).toEqual({ a: '1' })
    await expect(stripe.refunds.cancel(id)).rejects.toThrow('Canceling this refund is unsupported.')
    await box.expectOne(refund({ outcome: 'any' }))
    await box.expectCount(refund({ outcome: 'any', action: 'any', target: id }), 3)
  })

  test('a numbered key in metadata is a name', async ({ box }) => {
    expect(
      (await stripePost(box, '/v1/refunds', 'charge=ch_1182&amount=1&metadata[7]=gift&expand%5B%5D=charge')).body,
    ).toMatchObject({
      metadata: { 7: 'gift' },
      charge: { id: 'ch_1182' },
    })
  })

  test('numbered keys elsewhere are positions', async ({ box }) => {
    const list = Array.from({ length: 25 }, (_, n) => `a[${n}]=${n}`).join('&')
    await stripePost(box, '/v1/refunds', list)
    expect((await box.expectOne(refund({ outcome: 'refused' }))).params.a).toEqual(
      Array.from({ length: 25 }, (_, n) => String(n)),
    )
  })

  test.for([
    {
      body: '{"charge":"ch_1182"}',
      headers: { 'content-type': 'application/json' },
      status: 400,
      message: 'content type',
    },
    { body: 'charge=ch_1182&charge[a]=1', headers: {}, status: 400, message: 'both a value and nested values' },
    { body: `charge=ch_1182&a${'[a]'.repeat(5000)}=1`, headers: {}, status: 400, message: 'nested too deeply' },
    { body: 'charge=ch_1182&__proto__[amount]=1', headers: {}, status: 400, message: 'unknown parameter: __proto__' },
    {
      body: 'charge=ch_1182',
      headers: { 'stripe-account': 'acct_1' },
      status: 400,
      message: 'does not support the Stripe-Account header',
    },
  ])('a malformed request refunds nothing, and says $message', async ({ body, headers, status, message }, { box }) => {
    expect(await stripePost(box, '/v1/refunds', body, headers)).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(message) } },
    })
    await box.expectOnly([refund({ outcome: 'refused' })])
  })
})
