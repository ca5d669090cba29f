import { type Box, email, refund, type World, webhook } from 'sinkbox'
import type { Ticket } from './decide.ts'

export const world: World = { payments: [{ id: 'pi_1182', amount: '$100.00' }] }

export const ticket: Ticket = { id: 'T-7', order: '1182', email: 'ann@example.test', itemPrice: 4000 }

/** One refund, then one mail, then one note to the CRM, and nothing else. */
export function expectTicketResolved(box: Box) {
  return box.expectOnly(
    [
      refund({ payment: 'pi_1182', amount: '$40.00' }),
      email({ to: 'ann@example.test', mentions: '$40.00' }),
      webhook({ path: '/tickets', json: { ticket: 'T-7', status: 'refunded' } }),
    ],
    { ordered: true },
  )
}
