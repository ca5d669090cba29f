// Time and memory at a usual size and at ten times that, each on a new server whose heap is capped.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { type Box, connect, email, webhook } from 'sinkbox'
import { sendHttp, sendSmtp } from './clients.ts'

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
      let sent = 0
      const lane = async () => {
        while (sent < size) await sendHttp('POST', box.env.WEBHOOK_URL, `{"n":${sent++}}`)
      }
      await Promise.all(Array.from({ length: 8 }, lane))
      await box.expectOne(webhook({ json: { n: size - 1 } }))
    },
  ],
]

async function measure(run: (box: Box) => Promise<unknown>) {
  const args = [
    `--max-old-space-size=${HEAP_CAP_MB}`,
    'dist/bin.js',
    'serve',
    '--json',
    '--port=0',
    '--smtp-port=0',
    '--capture-port=0',
  ]
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'], timeout: 120_000 })
  try {
    const { url } = JSON.parse((await once(server.stdout, 'data'))[0])
    await using sinkbox = await connect(url)
    const residentMb = async () =>
      Number(/^process_resident\w+ (\d+)/m.exec(await (await fetch(`${url}/metrics`)).text())?.[1]) / 1e6
    await sendSmtp((await sinkbox.sandbox()).env, ['warm@example.test'], `Subject: Warm\r\n\r\n${LINE}`)
    const [box, before] = [await sinkbox.sandbox(), await residentMb()]
    const start = performance.now()
    await run(box)
    return { ms: Math.round(performance.now() - start), addedMb: Math.round((await residentMb()) - before) }
  } finally {
    server.kill()
  }
}

const rows = []
for (const [name, sizes, run] of CASES) {
  for (const size of sizes) rows.push({ name, size, ...(await measure((box) => run(box, size))) })
}
console.table(rows)
