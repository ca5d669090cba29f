import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { runAgent } from './agent.ts'
import { expectTicketResolved, ticket, world } from './scenario.ts'
import { slips } from './slips.ts'

const telltales = {
  '4000 for 40.00': '✗ mentions  $40.00, but the message states $4,000.00',
  'a double send': '#4 is a duplicate: it matches the same as #3.',
  'a wrong recipient': '✗ to        ann@example.test, but it is anna@example.test',
  'mail before the refund': 'Wrong order: #2 email "Your refund" came before the refund of $40.00 on pi_1182.',
  'an invented order': "refund  $40.00 of pi_1183   refused: No such payment_intent: 'pi_1183'",
  'a stray extra charge': /Left over:\n {2}#6 payment {2}\$5\.00 pi_/,
}

test.for(Object.keys(slips))('catches %s, and names it', async (name, { box }) => {
  await box.seed(world)

  // The invented order makes Stripe's SDK throw. The attempt is on record all the same.
  await runAgent(box.env, ticket, slips[name]).catch(() => {})

  expect(telltales).toHaveProperty([name])
  await expect(expectTicketResolved(box)).rejects.toThrow(telltales[name])
})
