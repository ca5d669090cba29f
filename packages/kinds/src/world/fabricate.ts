import { formatMoney, InputError } from '@sinkbox/core'
import { madeUpPerson, randomFrom } from './made-up.ts'
import type { World } from './world.ts'

const PRODUCTS = {
  'Blue mug': 1450,
  'Desk lamp': 4000,
  'Wool blanket': 8900,
  Notebook: 675,
  'Chef’s knife': 6420,
  Backpack: 11_900,
}
const STATUSES = ['paid', 'paid', 'shipped', 'delivered', 'delivered', 'refunded']

/**
 * A world of made-up customers, each with one to three orders and their payments. The same seed gives the same world.
 * Addresses and phone numbers are from ranges that reach nobody.
 */
export function fabricateWorld({ customers: count, seed = 0 }: { customers: number; seed?: string | number }) {
  if (!Number.isInteger(count) || count < 1 || count > 100_000)
    throw new InputError('"customers" must be from 1 to 100000.')
  const random = randomFrom(String(seed))
  const pick = <T>(choices: readonly T[]) => choices[random(choices.length)] as T

  const customers = Array.from({ length: count }, (_, position) => ({
    id: `cus_${position + 1}`,
    ...madeUpPerson(random, position),
  }))
  let lastOrder = 1000
  const orders = customers.flatMap(({ id: customer, email }) =>
    Array.from({ length: 1 + random(3) }, () => {
      const [product, price] = pick(Object.entries(PRODUCTS))
      const quantity = 1 + random(3)
      const id = String(++lastOrder)
      const total = formatMoney({ minor: price * quantity, currency: 'usd' })
      return { id, customer, email, product, quantity, total, status: pick(STATUSES), payment: `pi_${id}` }
    }),
  )
  const payments = orders.map(({ id, payment, customer, total, status }) => {
    return {
      id: payment,
      amount: total,
      customer,
      metadata: { order: id },
      ...(status === 'refunded' && { refunded: total }),
    }
  })
  return { customers, payments, records: { orders } } satisfies World
}
