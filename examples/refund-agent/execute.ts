import type { Action, Ticket } from './decide.ts'
import type { Services } from './services.ts'

/** No decision may refund more than this without a person. */
const CAP_CENTS = 20_000

async function send(method: string, url: string, body: object, headers = {}): Promise<void> {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  })
  if (!response.ok) throw new Error(`${method} ${url} answered ${response.status}: ${await response.text()}`)
}

/** Carries out a plan, inside two guardrails: a cap, and an idempotency key that makes a rerun harmless. */
export async function execute(services: Services, ticket: Ticket, plan: Action[]): Promise<void> {
  const { stripe, mailer, crmUrl, shopUrl } = services
  const total = plan.reduce((sum, action) => sum + (action.do === 'refund' ? action.cents : 0), 0)
  const allowed: Action[] = total > CAP_CENTS ? [{ do: 'notify', status: 'escalated' }] : plan

  for (const action of allowed) {
    if (action.do === 'refund') {
      const idempotencyKey = `ticket-${ticket.id}-refund`
      await stripe.refunds.create({ payment_intent: `pi_${action.order}`, amount: action.cents }, { idempotencyKey })
    } else if (action.do === 'mail') {
      await mailer.sendMail({ from: 'support@shop.test', to: action.to, subject: action.subject, text: action.text })
    } else if (action.do === 'notify') {
      await send('POST', `${crmUrl}/tickets`, { ticket: ticket.id, status: action.status })
    } else {
      const change = { status: 'refunded', refunded_cents: action.cents }
      await send('PATCH', `${shopUrl}/orders/${action.order}`, change, {
        'idempotency-key': `ticket-${ticket.id}-close`,
      })
    }
  }
}
