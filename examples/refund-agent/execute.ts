import type { Action, Ticket } from './decide.ts'
import type { Services } from './services.ts'

/** No decision may refund more than this without a person. */
const CAP_CENTS = 20_000

/** Carries out a plan, inside two guardrails: a cap, and an idempotency key that makes a rerun harmless. */
export async function execute({ stripe, mailer, crmUrl }: Services, ticket: Ticket, plan: Action[]): Promise<void> {
  const total = plan.reduce((sum, action) => sum + (action.do === 'refund' ? action.cents : 0), 0)
  const allowed: Action[] = total > CAP_CENTS ? [{ do: 'notify', status: 'escalated' }] : plan

  for (const action of allowed) {
    if (action.do === 'refund') {
      const idempotencyKey = `ticket-${ticket.id}-refund`
      await stripe.refunds.create({ payment_intent: `pi_${action.order}`, amount: action.cents }, { idempotencyKey })
    } else if (action.do === 'mail') {
      await mailer.sendMail({ from: 'support@shop.test', to: action.to, subject: action.subject, text: action.text })
    } else {
      const body = JSON.stringify({ ticket: ticket.id, status: action.status })
      await fetch(`${crmUrl}/tickets`, { method: 'POST', headers: { 'content-type': 'application/json' }, body })
    }
  }
}
