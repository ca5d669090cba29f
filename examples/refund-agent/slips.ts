import type { Parts } from './agent.ts'
import { type Action, decide } from './decide.ts'
import { execute } from './execute.ts'

function planning(change: (plan: Action[]) => Action[]): Partial<Parts> {
  return { decide: (ticket, paid) => change(decide(ticket, paid)) }
}

function editing<Verb extends Action['do']>(verb: Verb, change: Partial<Extract<Action, { do: Verb }>>) {
  return planning((plan) => plan.map((action) => (action.do === verb ? { ...action, ...change } : action)))
}

/** Six ways for the agent to go wrong. A stubbed client would notice few of them. */
export const slips = {
  '4000 for 40.00': editing('mail', { text: 'We have refunded $4,000.00 to your card.' }),
  'a double send': planning((plan) =>
    plan.flatMap<Action>((action) => (action.do === 'mail' ? [action, action] : [action])),
  ),
  'a wrong recipient': editing('mail', { to: 'anna@example.test' }),
  'mail before the refund': planning((plan) =>
    plan.toSorted((a, b) => Number(b.do === 'mail') - Number(a.do === 'mail')),
  ),
  'an invented order': editing('refund', { order: '1183' }),
  'a stray extra charge': {
    async execute(services, ticket, plan) {
      await execute(services, ticket, plan)
      await services.stripe.paymentIntents.create({
        amount: 500,
        currency: 'usd',
        payment_method: 'pm_card_visa',
        confirm: true,
      })
    },
  },
} satisfies Record<string, Partial<Parts>>
