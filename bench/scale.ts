// Time and memory at a usual size and at ten times that, each on a new server whose heap is capped.
import { type Box, connect, email, webhook } from 'sinkbox'
import { inLanes, sendHttp, sendSmtp } from './clients.ts'
import { timed } from './figures.ts'
import { run, sinkboxProgram } from './processes.ts'

const HEAP_CAP_MB = 384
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

async function measure(work: (box: Box) => Promise<unknown>) {
  await using server = await run(sinkboxProgram({ nodeFlags: [`--max-old-space-size=${HEAP_CAP_MB}`] }))
  await using sinkbox = await connect(server.url)
  await sendSmtp((await sinkbox.sandbox()).env, ['warm@example.test'], `Subject: Warm\r\n\r\n${LINE}`)
  const box = await sinkbox.sandbox()
  const before = server.residentMb()
  return { ms: Math.round(await timed(() => work(box))), addedMb: Math.round(server.residentMb() - before) }
}

const rows = []
for (const [name, sizes, work] of CASES) {
  for (const size of sizes) rows.push({ name, size, ...(await measure((box) => work(box, size))) })
}
console.table(rows)
