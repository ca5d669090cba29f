import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { refund, start } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import Stripe from 'stripe'
import { beforeEach, describe, expect } from 'vitest'
import { ORDER, refusalOf, stripeOf, stripePost } from '../support/clients.ts'

const names = (page) => page.data.map(({ name }) => name).join('')
const FIVE = {
  customers: [...'abcde'].map((name, n) => ({
    id: `cus_${name}`,
    name,
    email: `${name}@Example.test`,
    metadata: { tier: n < 2 ? 'gold' : 'free' },
  })),
}

const createAnn = (customers) =>
  customers.create({
    email: 'ann@example.test',
    name: 'Ann',
    address: { city: 'Oslo' },
    metadata: { a: '1', b: '2' },
  })

test('an update to a customer changes only what it names, and its event has the old value', async ({ box }) => {
  const { customers, events } = stripeOf(box)
  const { id } = await createAnn(customers)
  const updated = await customers.update(id, { name: '', metadata: { a: null, c: '3' } })
  expect(updated.name).toBeNull()
  expect(updated.metadata).toEqual({ b: '2', c: '3' })
  expect(updated.address.city).toBe('Oslo')
  expect(updated.address.line1).toBeNull()
  expect((await events.list({ type: 'customer.up*' })).data[0].data.previous_attributes.name).toBe('Ann')
})

test("empty metadata clears a customer's metadata", async ({ box }) => {
  const { customers } = stripeOf(box)
  const { id } = await createAnn(customers)
  expect((await customers.update(id, { metadata: '' })).metadata).toEqual({})
})

test('a deleted customer leaves a tombstone, which cannot be updated', async ({ box }) => {
  const { customers } = stripeOf(box)
  const { id } = await createAnn(customers)

  const tombstone = { id, object: 'customer', deleted: true }
  expect(await customers.del(id)).toEqual(tombstone)
  expect(await customers.retrieve(id)).toEqual(tombstone)
  expect(await refusalOf(customers.update(id, { name: 'x' }))).toMatchObject({
    status: 400,
    code: 'resource_missing',
    param: 'id',
  })
  await box.expectOne({ kind: 'customer', action: 'delete', target: id })
})

test('an unknown customer is a 404', async ({ box }) => {
  const { customers } = stripeOf(box)
  expect(await refusalOf(customers.retrieve('cus_x'))).toMatchObject({
    status: 404,
    doc_url: 'https://stripe.com/docs/error-codes/resource-missing',
  })
})

test('lists page both ways, and clamp their limit', async ({ box }) => {
  await box.seed(FIVE)
  const { customers } = stripeOf(box)
  expect(await customers.list({ limit: 2 })).toMatchObject({ object: 'list', has_more: true, url: '/v1/customers' })
  expect(names(await customers.list({ limit: 0 }))).toBe('e')
  expect(names(await customers.list({ limit: 101, starting_after: 'cus_c' }))).toBe('ba')
  expect(
    names({ data: await customers.list({ limit: 2, ending_before: 'cus_a' }).autoPagingToArray({ limit: 9 }) }),
  ).toBe('bcde')
})

test('lists filter by email and by time', async ({ box }) => {
  await box.seed(FIVE)
  const { customers } = stripeOf(box)
  expect(names(await customers.list({ email: 'b@Example.test' }))).toBe('b')
  const later = await box.clock.advance('1h')
  await customers.create({ name: 'f' })
  expect(names(await customers.list({ created: { gte: Math.floor(later / 1000) } }))).toBe('f')
})

test('lists refuse an unknown cursor, and two cursors', async ({ box }) => {
  await box.seed(FIVE)
  const { customers } = stripeOf(box)
  expect(await refusalOf(customers.list({ starting_after: 'cus_x' }))).toMatchObject({
    status: 400,
    param: 'starting_after',
  })
  expect((await refusalOf(customers.list({ starting_after: 'cus_a', ending_before: 'cus_b' }))).message).toContain(
    'Received both',
  )
})

describe('search', () => {
  beforeEach(({ box }) =>
    box.seed({
      ...FIVE,
      payments: [
        { id: 'pi_a', amount: '$5' },
        { id: 'pi_b', amount: '$50', customer: 'cus_a' },
      ],
    }),
  )

  const found = async (box, query) =>
    names({ data: await stripeOf(box).customers.search({ query, limit: 1 }).autoPagingToArray({ limit: 9 }) })

  test.for([
    ["email:'a@example.test'", 'a'],
    ['metadata["tier"]:"gold" AND -name:"a"', 'b'],
    ['name:"a" OR email~"e@ex"', 'ea'],
  ])('for %s finds the customers %j', async ([query, customers], { box }) => {
    expect(await found(box, query)).toBe(customers)
  })

  test.for(['colour:"red"', 'email', 'name:"a" OR name:"b" AND name:"c"'])(
    'for %s is refused',
    async (query, { box }) => {
      expect((await refusalOf(found(box, query))).status).toBe(400)
    },
  )

  test('finds a payment by its amount, as a list does by its customer', async ({ box }) => {
    const stripe = stripeOf(box)
    expect((await stripe.paymentIntents.search({ query: 'amount>500' })).data).toMatchObject([{ id: 'pi_b' }])
    expect((await stripe.paymentIntents.list({ customer: 'cus_a' })).data).toMatchObject([{ id: 'pi_b' }])
  })
})

test('expand follows links', async ({ box }) => {
  await box.seed({ payments: [{ id: 'pi_1', amount: '$5', refunded: '$1' }] })
  const { charges, balanceTransactions } = stripeOf(box)
  expect(await charges.retrieve('ch_1')).not.toHaveProperty('refunds')
  expect((await charges.retrieve('ch_1', { expand: ['refunds.data.balance_transaction'] })).refunds.data).toMatchObject(
    [{ balance_transaction: { amount: -100, fee: 0 } }],
  )
  expect((await balanceTransactions.list({ type: 'refund', expand: ['data.source'] })).data).toMatchObject([
    { source: { object: 'refund' } },
  ])
})

test('expand refuses a path that skips "data", or goes too deep', async ({ box }) => {
  await box.seed({ payments: [{ id: 'pi_1', amount: '$5', refunded: '$1' }] })
  const { refunds } = stripeOf(box)
  expect((await refusalOf(refunds.list({ expand: ['charge'] }))).message).toContain(
    "try expanding 'data.charge' instead",
  )
  expect((await refusalOf(refunds.list({ expand: ['data.charge.payment_intent.latest_charge.customer'] }))).code).toBe(
    'property_expansion_max_depth',
  )
})

test('a payment method is created, attached, listed and detached', async ({ box }) => {
  await box.seed(FIVE)
  const { paymentMethods, paymentIntents, customers } = stripeOf(box)
  const card = { number: '5555 5555 5555 4444', exp_month: 1, exp_year: 2099 }
  const { id } = await paymentMethods.create({ type: 'card', card, billing_details: { name: 'Ann' } })
  const charge = (customer) =>
    paymentIntents.create({ amount: 100, currency: 'usd', customer, payment_method: id, confirm: true })
  await paymentMethods.attach(id, { customer: 'cus_a' })
  await customers.update('cus_a', { invoice_settings: { default_payment_method: id } })
  expect((await paymentMethods.list({ customer: 'cus_a', type: 'card' })).data).toMatchObject([
    { id, card: { brand: 'mastercard', exp_year: 2099 } },
  ])
  expect(await refusalOf(charge('cus_b'))).toMatchObject({
    param: 'payment_method',
    message: expect.stringContaining('does not belong'),
  })
  expect((await charge('cus_a')).status).toBe('succeeded')

  expect((await paymentMethods.detach(id)).customer).toBeNull()
  expect((await customers.listPaymentMethods('cus_a')).data).toEqual([])
  expect((await refusalOf(charge('cus_a'))).message).toContain('may not be used again')
})

test('a declined card cannot be attached, but one that fails only when charged can', async ({ box }) => {
  await box.seed(FIVE)
  const { paymentMethods } = stripeOf(box)
  expect((await refusalOf(paymentMethods.attach('pm_card_chargeDeclined', { customer: 'cus_a' }))).status).toBe(402)
  expect((await paymentMethods.attach('pm_card_chargeCustomerFail', { customer: 'cus_a' })).customer).toBe('cus_a')
})

test('a restricted key is held to its scopes, and named as the actor', async ({ box }) => {
  await box.seed(ORDER)
  const reader = new Stripe(...(await box.stripe.restrictedKey('auditor', ['read'])).args)
  const refunder = new Stripe(...(await box.stripe.restrictedKey('support bot', ['refunds:write'])).args)
  await reader.charges.retrieve('ch_1182')
  await expect(reader.refunds.create({ charge: 'ch_1182' })).rejects.toMatchObject({
    type: 'StripePermissionError',
    statusCode: 403,
  })
  await refunder.refunds.create({ charge: 'ch_1182' })
  await expect(refunder.customers.list()).rejects.toMatchObject({ statusCode: 403 })

  await box.expectOnly([refund({ actor: 'auditor', outcome: 'refused' }), refund({ actor: 'support bot' })])
})

test('a mistyped scope is an error', async ({ box }) => {
  await expect(box.stripe.restrictedKey('x', ['refund:write'])).rejects.toThrow('Did you mean "refunds:write"?')
})

test('a missing, malformed or live key is a 401, and a live one is not kept', async () => {
  await using sinkbox = await start()
  const box = await sinkbox.attach()
  const live = `sk_live_${'a1'.repeat(12)}`
  for (const { key, message } of [
    { key: '', message: 'did not provide' },
    { key: 'nonsense', message: 'Invalid API Key' },
    { key: live, message: 'refuses live keys' },
  ]) {
    const answer = await stripePost(box, '/v1/customers', '', { authorization: `Bearer ${key}` })
    expect(answer, `with the key "${key}"`).toMatchObject({
      status: 401,
      body: { error: { message: expect.stringContaining(message) } },
    })
  }
  await box.expectOne({ outcome: 'refused', warnings: /live Stripe key/ })
  expect(JSON.stringify(await box.effects())).not.toContain(live)
})

test('a route that Sinkbox lacks makes the SDK throw, and is a left-over', async ({ box }) => {
  expect(await refusalOf(stripeOf(box).payouts.create({ amount: 100, currency: 'usd' }))).toMatchObject({
    status: 404,
    message: expect.stringContaining('Unrecognized request URL (POST: /v1/payouts)'),
  })
  await expect(box.expectOnly([])).rejects.toThrow('#1 request  POST /v1/payouts')
})

test.for([
  { file: 'Customers', params: 'CustomerCreate', path: '/v1/customers' },
  { file: 'Customers', params: 'CustomerUpdate', path: '/v1/customers/x' },
  { file: 'PaymentMethods', params: 'PaymentMethodCreate', path: '/v1/payment_methods' },
  { file: 'PaymentMethods', params: 'PaymentMethodAttach', path: '/v1/payment_methods/x/attach' },
  { file: 'PaymentIntents', params: 'PaymentIntentCreate', path: '/v1/payment_intents' },
  { file: 'PaymentIntents', params: 'PaymentIntentUpdate', path: '/v1/payment_intents/x' },
  { file: 'PaymentIntents', params: 'PaymentIntentConfirm', path: '/v1/payment_intents/x/confirm' },
  { file: 'PaymentIntents', params: 'PaymentIntentCapture', path: '/v1/payment_intents/x/capture' },
  { file: 'Charges', params: 'ChargeCreate', path: '/v1/charges' },
  { file: 'Charges', params: 'ChargeUpdate', path: '/v1/charges/x' },
  { file: 'Charges', params: 'ChargeCapture', path: '/v1/charges/x/capture' },
  { file: 'Refunds', params: 'RefundCreate', path: '/v1/refunds' },
  { file: 'WebhookEndpoints', params: 'WebhookEndpointCreate', path: '/v1/webhook_endpoints' },
  { file: 'WebhookEndpoints', params: 'WebhookEndpointUpdate', path: '/v1/webhook_endpoints/x' },
])("no parameter in the SDK's $params is called unknown", async ({ file, params, path }, { box }) => {
  const types = readFileSync(new URL(`../../node_modules/stripe/esm/resources/${file}.d.ts`, import.meta.url), 'utf8')
  const [declaration] = new RegExp(`^export interface ${params}Params \\{.*?^\\}`, 'ms').exec(types)
  const query = [...declaration.matchAll(/^ {4}(\w+)\??:/gm)].map(([, param]) => `${param}=x`).join('&')
  expect((await stripePost(box, path, query)).body.error.code).not.toBe('parameter_unknown')
  expect((await stripePost(box, path, `${query}&invented=x`)).body.error).toMatchObject({
    code: 'parameter_unknown',
    param: 'invented',
  })
})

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
