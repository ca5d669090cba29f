import { decide, type Ticket } from './decide.ts'
import { execute } from './execute.ts'
import { connectServices, type Env } from './services.ts'

/** The two halves of the agent. A variant swaps one of them. */
export interface Parts {
  decide: typeof decide
  execute: typeof execute
}

/** A support agent. It knows nothing of Sinkbox: it only reads its environment. */
export async function runAgent(env: Env, ticket: Ticket, variant: Partial<Parts> = {}): Promise<void> {
  const parts = { decide, execute, ...variant }
  const services = connectServices(env)
  const payment = await services.stripe.paymentIntents.retrieve(`pi_${ticket.order}`)
  await parts.execute(services, ticket, parts.decide(ticket, payment.amount_received))
}
