// Time and memory for large inputs, and for small ones that swell, each on a new server whose heap is capped.
import { type Box, connect, email, webhook } from 'sinkbox'
import { inLanes, sendHttp, sendSmtp } from './clients.ts'
import { timed } from './figures.ts'
import { run, sinkboxProgram } from './processes.ts'
import { SWELLING } from './swelling.ts'

const HEAP_CAP_MB = 400
const LINE = 'Order 1182: we refunded $40.00 to your card, and are sorry for the trouble.\r\n'

const CASES: [name: string, sizes: number[], run: (box: Box, size: number) => Promise<unknown>][] = [
  [
    'bytes of text in a mail',
    [2e6, 2e7],
    async (box, size) => {
      await sendSmtp(box.env, ['ann@example.test'], `Subject: Big\r\n\r\n${LINE.repeat(size / LINE.length)}`)
      await box.expectNone(email({ mentions: '$41' }))
    },
  ],
  [
    'recipients',
    [50, 500],
    async (box, size) => {
      await sendSmtp(
        box.env,
        Array.from({ length: size }, (_, n) => `r${n}@example.test`),
        'Subject: Wide\r\n\r\nHello\r\n',
      )
      await box.expectOne(email({ to: `r${size - 1}@example.test` }))
    },
  ],
  [
    'effects',
    [1e4, 1e5],
    async (box, size) => {
      await inLanes(8, size, (n) => sendHttp('POST', box.env.WEBHOOK_URL, { n }))
      await box.expectOne(webhook({ json: { n: size - 1 } }))
    },
  ],
]

const nodeFlags = [`--max-old-space-size=${HEAP_CAP_MB}`]

async function measure(work: (box: Box) => Promise<unknown>) {
  await using server = await run(sinkboxProgram({ nodeFlags }))
  await using sinkbox = await connect(server.url)
  await sendSmtp((await sinkbox.sandbox()).env, ['warm@example.test'], `Subject: Warm\r\n\r\n${LINE}`)
  const box = await sinkbox.sandbox()
  const before = server.residentMb()
  return { ms: Math.round(await timed(() => work(box))), addedMb: Math.round(server.residentMb() - before) }
}

/** It throws if the server does not live to judge what it took in. */
async function withstand(send: (typeof SWELLING)[string], settings: { data?: boolean; flags?: string[] }) {
  await using server = await run(sinkboxProgram({ nodeFlags, ...settings }))
  const box = await (await connect(server.url)).sandbox()
  const began = performance.now()
  const statuses = [await send(box, server.url)].flat()
  const ms = Math.round(performance.now() - began)
  const query = { match: { mentions: '$41' }, limit: 0 }
  await sendHttp('POST', `${server.url}/api/sandboxes/${box.id}/query`, query)
  const answers = [...new Set(statuses)].map(
    (status) => `${statuses.filter((each) => each === status).length} × ${status}`,
  )
  return { answers: answers.join(', '), ms, residentMb: Math.round(server.residentMb()) }
}

const only = process.argv[2] ?? ''
const rows = []
for (const [name, sizes, work] of CASES.filter(([name]) => name.includes(only))) {
  for (const size of sizes) rows.push({ name, size, ...(await measure((box) => work(box, size))) })
}
console.table(rows)

const SETTINGS = { 'in memory': {}, '--data, 100MB': { data: true, flags: ['--max-memory-bytes=100MB'] } }
for (const [name, send] of Object.entries(SWELLING).filter(([name]) => name.includes(only))) {
  for (const [label, settings] of Object.entries(SETTINGS)) {
    const result = await withstand(send, settings).catch((error: Error) => {
      process.exitCode = 1
      return `THE SERVER FAILED: ${error.message}`
    })
    console.log(`${name} (${label}):`, JSON.stringify(result))
  }
}
