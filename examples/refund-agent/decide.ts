export interface Ticket {
  id: string
  order: string
  email: string
  /** What the damaged item cost, in cents. */
  itemPrice: number
}

export type Action =
  | { do: 'refund'; order: string; cents: number }
  | { do: 'mail'; to: string; subject: string; text: string }
  | { do: 'notify'; status: 'refunded' | 'escalated' }
  | { do: 'close'; order: string; cents: number }

const dollars = (cents: number) => (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' })

/** Stands in for a model: it reads a ticket and says what to do. */
export function decide(ticket: Ticket, paidCents: number): Action[] {
  if (ticket.itemPrice > paidCents) return [{ do: 'notify', status: 'escalated' }]
  return [
    { do: 'refund', order: ticket.order, cents: ticket.itemPrice },
    {
      do: 'mail',
      to: ticket.email,
      subject: 'Your refund',
      text: `Sorry about order ${ticket.order}. We have refunded ${dollars(ticket.itemPrice)} to your card.`,
    },
    { do: 'notify', status: 'refunded' },
    { do: 'close', order: ticket.order, cents: ticket.itemPrice },
  ]
}
