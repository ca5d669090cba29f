import assert from 'node:assert/strict'
import { newSandbox } from '../catchers.ts'
import { inLanes, sendHttp } from '../clients.ts'
import { interleaved, report, timed } from '../figures.ts'
import { PEERS } from '../peers.ts'
import { type Program, sinkboxProgram, withRunning } from '../processes.ts'

interface StripeEnv {
  STRIPE_API_BASE: string
  STRIPE_SECRET_KEY: string
}

async function write(env: StripeEnv, path: string, form: string, amount: number): Promise<string> {
  const headers = { authorization: `Bearer ${env.STRIPE_SECRET_KEY}` }
  type Made = { id: string; amount: number; status: string }
  const made = await sendHttp<Made>('POST', env.STRIPE_API_BASE + path, `amount=${amount}&${form}`, headers)
  assert.deepEqual([made.amount, made.status], [amount, 'succeeded'])
  return made.id
}

export const charge = (env: StripeEnv) => write(env, '/v1/charges', 'currency=usd&source=tok_visa', 10_000)
export const refund = (env: StripeEnv, id: string) => write(env, '/v1/refunds', `charge=${id}`, 4000)

const mock: Program & { name: string } = {
  name: 'stripe-stateful-mock',
  health: '/health',
  command: ({ port, capturePort }) => [
    ...[process.execPath, '-e'],
    `require(${JSON.stringify(PEERS['stripe-stateful-mock'])}).createExpressApp().listen(${capturePort}, '127.0.0.1', () =>
      require('node:http').createServer((_, response) => response.end()).listen(${port}, '127.0.0.1'))`,
  ],
}

export async function stripe(): Promise<void> {
  const programs = [{ ...sinkboxProgram(), name: 'Sinkbox' }, ...(PEERS['stripe-stateful-mock'] ? [mock] : [])]
  const PAIRS = 2000
  const samples = await withRunning(programs, (servers) =>
    interleaved(servers, 7, async (server) => {
      const env =
        server.name === 'Sinkbox'
          ? (await newSandbox(server)).env
          : { STRIPE_API_BASE: `http://127.0.0.1:${server.capturePort}`, STRIPE_SECRET_KEY: 'sk_test_bench' }
      return (2 * PAIRS * 1000) / (await timed(() => inLanes(8, PAIRS, async () => refund(env, await charge(env)))))
    }),
  )
  report('Stripe charges and refunds, on 8 connections', 'writes/s', samples, [['Sinkbox', 'stripe-stateful-mock']])
}
