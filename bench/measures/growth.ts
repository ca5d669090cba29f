// What Sinkbox costs when it is crowded, against what it costs when it is not.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { WebSocket } from 'ws'
import { judge, newSandbox } from '../catchers.ts'
import { inLanes, sendHttp } from '../clients.ts'
import { interleaved, medianMs, quantile, report, timed } from '../figures.ts'
import { type Running, sinkboxProgram, withRunning } from '../processes.ts'
import { charge, refund } from './stripe.ts'

type Sandbox = Awaited<ReturnType<typeof newSandbox>>

/** Parks a waiter, and resolves to a function that sends what it waits for, and resolves when it has heard. */
type Waiter = (server: Running, box: Sandbox, n: number) => Promise<() => Promise<unknown>>

const WAITERS: Record<string, Waiter> = {
  async assertion({ url }, box, n) {
    const heard = judge(`${box.url}/expect`, { match: { kind: 'webhook', path: `/${n}` }, timeoutMs: 60_000 })
    await sendHttp('GET', `${url}/api/health`)
    return () => Promise.all([heard, sendHttp('POST', `${box.env.WEBHOOK_URL}/${n}`)])
  },
  async websocket({ url }, box, n) {
    const socket = new WebSocket(`${url}/api/stream?sandbox=${box.id}`)
    await once(socket, 'open')
    return async () => {
      const [[message]] = await Promise.all([once(socket, 'message'), sendHttp('POST', `${box.env.WEBHOOK_URL}/${n}`)])
      assert.equal(JSON.parse(message).effect.path, `/${n}`)
      socket.terminate()
    }
  },
}

export async function wake(): Promise<void> {
  const crowds = [1, 200].map((size) => ({ ...sinkboxProgram(), size, name: `${size} waiting` }))
  for (const [name, waiter] of Object.entries(WAITERS)) {
    const samples = await withRunning(crowds, (servers) =>
      interleaved(servers, 7, async (server) => {
        const parked = [] as (() => Promise<unknown>)[]
        const times = [] as number[]
        for (let n = 0; times.length < 1000; n++) {
          parked.push(await waiter(server, await newSandbox(server), n))
          if (parked.length === server.size) times.push(await timed(parked.shift() as () => Promise<unknown>))
        }
        for (const release of parked) await release()
        return quantile(times, 0.99)
      }),
    )
    report(`From a send to its waiting ${name}, p99`, 'ms', samples, [['200 waiting', '1 waiting']])
  }
}

/** A third each of charges, refunds and webhooks. */
async function sandboxOf(server: Running, size: number): Promise<Sandbox> {
  const box = await newSandbox(server)
  await inLanes(8, size / 3, async (n) => {
    await refund(box.env, await charge(box.env))
    await sendHttp('POST', `${box.env.WEBHOOK_URL}/old/${n}`, { n })
  })
  return box
}

let serial = 0
const CALLS = 30

/** Each resolves to its median time. */
const COSTS: Record<string, (box: Sandbox) => Promise<number>> = {
  effect: ({ env }) => medianMs(CALLS, () => sendHttp('POST', env.WEBHOOK_URL, { n: serial++ })),
  wait: ({ env, url }) =>
    medianMs(CALLS, () => {
      const path = `/new/${serial++}`
      return Promise.all([
        judge(`${url}/expect`, { match: { kind: 'webhook', path } }),
        sendHttp('POST', env.WEBHOOK_URL + path),
      ])
    }),
  async refund({ env }) {
    const ids: string[] = []
    while (ids.length < CALLS) ids.push(await charge(env))
    return medianMs(CALLS, () => refund(env, ids.pop() as string))
  },
}

export async function flat(): Promise<void> {
  await withRunning([sinkboxProgram()], async ([server]) => {
    const large = { name: 'at 100,000', box: await sandboxOf(server as Running, 100_000) }
    for (const [name, cost] of Object.entries(COSTS)) {
      const small = { name: 'at 1,000', box: await sandboxOf(server as Running, 1000) }
      const samples = await interleaved([small, large], 9, ({ box }) => cost(box))
      report(`One more ${name} in a sandbox`, 'ms', samples, [['at 100,000', 'at 1,000']])
    }
  })
}
