import type { Parts } from './agent.ts'
import { execute } from './execute.ts'

/** Runs the plan again when any call of it fails. */
function retrying(run: Parts['execute']): Partial<Parts> {
  return { execute: (...given) => run(...given).catch(() => run(...given)) }
}

/** Its idempotency key comes from the ticket, so the retry is the same refund. */
export const careful = retrying(execute)

/** It makes up a new key for each try, so the retry is a second refund. */
export const naive = retrying(async ({ stripe }, _ticket, plan) => {
  for (const action of plan) {
    if (action.do === 'refund')
      await stripe.refunds.create({ payment_intent: `pi_${action.order}`, amount: action.cents })
  }
})
