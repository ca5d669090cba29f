import { EventEmitter, once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { careful, type Parts } from './careful.ts'
import { connectServices, type Env } from './services.ts'

/** Refunds one order, and books that when Stripe's events come. */
export async function runAgent(env: Env, variant: Partial<Parts> = {}, signal?: AbortSignal): Promise<void> {
  const parts = { ...careful, ...variant }
  const services = connectServices(env)
  const handle = parts.handler(services)
  const handled = new EventEmitter()
  const both = Promise.all([once(handled, 'refund.created'), once(handled, 'charge.refunded')])

  const server = createServer(async (request, response) => {
    const { type } = (await json(request).catch(() => ({}))) as { type: string }
    await handle(type).catch(() => {})
    response.end(() => handled.emit(type))
  })
  await once(server.listen({ port: 0, host: '127.0.0.1', signal }), 'listening')
  try {
    await services.subscribe(`http://127.0.0.1:${(server.address() as AddressInfo).port}/events`)
    if (await parts.job(services, parts, signal)) await Promise.race([both, sleep(3000, 0, { ref: false })])
  } finally {
    // An event may still be on its way.
    await sleep(200)
    server.close()
  }
}
