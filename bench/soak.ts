// Makes, uses and drops 50,000 sandboxes, and fails if the heap or the open handles have grown.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { connect, email, refund, webhook } from 'sinkbox'
import { allSinks } from '../packages/cli/src/sinks.ts'
import { startServer } from '../packages/server/src/server.ts'
import { inLanes, sendHttp, sendSmtp } from './clients.ts'

const SANDBOXES = 50_000
const ROUNDS = 10
const LANES = 8

// In this thread, so that its heap is the one that is measured.
const server = await startServer({
  sinks: await allSinks({ smtp: { port: 0 } }),
  host: '127.0.0.1',
  port: 0,
  capturePort: 0,
  warn: console.error,
})
const sinkbox = await connect(server.url)

async function cycle(withMail: boolean): Promise<void> {
  const box = await sinkbox.sandbox({ world: { payments: [{ id: 'pi_1', amount: '$100' }] } })
  const { STRIPE_API_BASE, STRIPE_SECRET_KEY, WEBHOOK_URL } = box.env
  await sendHttp('POST', `${STRIPE_API_BASE}/v1/refunds`, 'charge=ch_1', {
    authorization: `Bearer ${STRIPE_SECRET_KEY}`,
  })
  await (withMail
    ? sendSmtp(box.env, ['ann@example.test'], 'Subject: Refund\r\n\r\n$100\r\n')
    : sendHttp('POST', WEBHOOK_URL, '{}'))
  await box.expectOnly([refund(), withMail ? email({ mentions: '$100' }) : webhook()])
  await box.close()
  await sendHttp('DELETE', `${server.url}/api/sandboxes/${box.id}`)
}

const samples = []
for (let round = 1; round <= ROUNDS; round++) {
  await inLanes(LANES, SANDBOXES / ROUNDS, (n) => cycle(n % 10 === 0))
  await sleep(300)
  gc?.()
  samples.push({
    sandboxes: (round * SANDBOXES) / ROUNDS,
    heapMb: Math.round(process.memoryUsage().heapUsed / 1e5) / 10,
    handles: process.getActiveResourcesInfo().length,
  })
}
console.table(samples)
await sinkbox.close()
await server.stop()

const first = samples[0]
const last = samples.at(-1)
assert(first && last && last.heapMb < first.heapMb + 3, 'The heap grew.')
assert(last.handles <= first.handles + LANES, 'Handles leaked.')
