import { formatMoney, InputError } from '@sinkbox/core'
import type { World } from './world.ts'

const GIVEN_NAMES =
  'Ada Amir Bea Chen Dara Elif Finn Hana Igor Jun Kofi Lena Mateo Nia Omar Priya Rosa Sven Tariq Zoë'.split(' ')
const FAMILY_NAMES =
  'Adler Bakker Costa Dubois Eze Fischer García Haddad Ito Jensen Khan Larsen Moreau Novak Okafor Patel'.split(' ')
const PRODUCTS = {
  'Blue mug': 1450,
  'Desk lamp': 4000,
  'Wool blanket': 8900,
  Notebook: 675,
  'Chef’s knife': 6420,
  Backpack: 11_900,
}
const STATUSES = ['paid', 'paid', 'shipped', 'delivered', 'delivered', 'refunded']

/** A small generator (mulberry32), seeded by a hash (FNV-1a) of any text. */
function randomFrom(seed: string): (below: number) => number {
  let state = [...seed].reduce(
    (hash, character) => Math.imul(hash ^ (character.codePointAt(0) ?? 0), 16_777_619),
    2_166_136_261,
  )
  return (below) => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below
  }
}

/**
 * A world of made-up customers, each with one to three orders and their payments. The same seed gives the same world.
 * Addresses and phone numbers are from ranges that reach nobody.
 */
export function fabricateWorld({ customers: count, seed = 0 }: { customers: number; seed?: string | number }) {
  if (!Number.isInteger(count) || count < 1 || count > 100_000)
    throw new InputError('"customers" must be from 1 to 100000.')
  const random = randomFrom(String(seed))
  const pick = <T>(choices: readonly T[]) => choices[random(choices.length)] as T

  const customers = Array.from({ length: count }, (_, position) => {
    const name = `${pick(GIVEN_NAMES)} ${pick(FAMILY_NAMES)}`
    const handle = name
      .normalize('NFD')
      .toLowerCase()
      .replace(' ', '.')
      .replace(/[^a-z.]/g, '')
    const phone = `+1${pick([202, 312, 415, 617, 718])}55501${String(position % 100).padStart(2, '0')}`
    return { id: `cus_${position + 1}`, name, email: `${handle}${position + 1}@example.test`, phone }
  })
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
