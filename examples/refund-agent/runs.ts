import { type Box, formatMoney, type Sinkbox, SinkboxAssertionError } from 'sinkbox'
import { runAgent } from './agent.ts'
import { busyDay } from './busy-day.ts'
import { expectTicketResolved, ticket, world } from './scenario.ts'
import { slips } from './slips.ts'

const indented = (text: string) => text.replace(/^(?=.)/gm, '   ')

/** Plays one good run and one slip, and then a longer case, whose sandbox it returns. */
export async function showRuns(sinkbox: Sinkbox, print: (text: string) => void): Promise<Box> {
  print('1. The agent handles a ticket for a $40.00 item of order 1182.\n')
  await using good = await sinkbox.sandbox({ name: 'refunds once and tells Ann', world })
  await runAgent(good.env, ticket)
  const [refund, mail, note, order] = await expectTicketResolved(good)
  print(
    indented(`✓ refunded ${formatMoney(await good.stripe.refunded('pi_1182'))} of ${refund.payment}
✓ mailed ${mail.to}: "${mail.text.trim()}"
✓ posted ${note.text} to ${note.path}
✓ set order ${order.target} to ${order.after?.status}
✓ and did nothing else`),
  )

  print('\n2. The same agent mistakes 4000 cents for dollars in its mail.\n')
  await using slipped = await sinkbox.sandbox({ name: '4000 for 40.00', world })
  await runAgent(slipped.env, ticket, slips['4000 for 40.00'])
  const failure = await expectTicketResolved(slipped).catch((error: unknown) => error)
  if (!(failure instanceof SinkboxAssertionError)) throw new Error('The slip was not caught.', { cause: failure })
  print(indented(failure.message))

  const busy = await sinkbox.sandbox({ name: 'a cracked lamp', world, seed: 1 })
  await busyDay(busy)
  return busy
}
