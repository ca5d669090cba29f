import { formatMoney, SinkboxAssertionError, start } from 'sinkbox'
import { runAgent } from './agent.ts'
import { expectTicketResolved, ticket, world } from './scenario.ts'
import { slips } from './slips.ts'

const indented = (text: string) => text.replace(/^(?=.)/gm, '   ')
const sinkbox = await start()

console.log('1. The agent handles a ticket for a $40.00 item of order 1182.\n')
const good = await sinkbox.sandbox({ name: 'a good run', world })
await runAgent(good.env, ticket)
const [refund, mail, note] = await expectTicketResolved(good)
await good.close()
console.log(
  indented(`✓ refunded ${formatMoney(await good.stripe.refunded('pi_1182'))} of ${refund.payment}
✓ mailed ${mail.to}: "${mail.text.trim()}"
✓ posted ${note.text} to ${note.path}
✓ and did nothing else`),
)

console.log('\n2. The same agent mistakes 4000 cents for dollars in its mail.\n')
const slipped = await sinkbox.sandbox({ name: '4000 for 40.00', world })
await runAgent(slipped.env, ticket, slips['4000 for 40.00'])
const failure = await expectTicketResolved(slipped).catch((error: unknown) => error)
if (!(failure instanceof SinkboxAssertionError)) throw new Error('The slip was not caught.', { cause: failure })
console.log(indented(failure.message))

await sinkbox.close()
