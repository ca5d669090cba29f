import { type Box, email, record, refund, type World, webhook } from 'sinkbox'
import type { Ticket } from './decide.ts'
import shop from './shop.mirror.json' with { type: 'json' }

export const world: World = {
  payments: [{ id: 'pi_1182', amount: '$100.00' }],
  mirrors: { shop },
  mirrorRows: { shop: { orders: [{ id: '1182', item: 'Desk lamp', status: 'delivered' }] } },
}

export const ticket: Ticket = { id: 'T-7', order: '1182', email: 'ann@example.test', itemPrice: 4000 }

/** One refund, one mail, one note to the CRM and one change to the order, in that order, and nothing else. */
export function expectTicketResolved(box: Box) {
  return box.expectOnly(
    [
      refund({ payment: 'pi_1182', amount: '$40.00' }),
      email({ to: 'ann@example.test', mentions: '$40.00' }),
      webhook({ path: '/tickets', json: { ticket: 'T-7', status: 'refunded' } }),
      record({ mirror: 'shop', collection: 'orders', id: '1182', after: { status: 'refunded', refunded_cents: 4000 } }),
    ],
    { ordered: true },
  )
}
