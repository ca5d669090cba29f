import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { refusalOf, stripeOf } from '../support/clients.ts'
import { FIVE } from '../support/customers.ts'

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
