import { execFileSync } from 'node:child_process'
import nodemailer from 'nodemailer'
import { connect, email, refund, start } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import Stripe from 'stripe'
import { expect, vi } from 'vitest'
import { failureOf, NOW, ORDER, post, sendMail, stripeOf } from '../support/clients.ts'

async function runAgent(env) {
  const { hostname: host, port } = new URL(env.STRIPE_API_BASE)
  const stripe = new Stripe(env.STRIPE_SECRET_KEY, { host, port, protocol: 'http' })
  for (const _ of ['try', 'retry'])
    await stripe.refunds.create({ payment_intent: 'pi_1182', amount: 4000 }, { idempotencyKey: 'k' })
  await nodemailer
    .createTransport(env.SMTP_URL)
    .sendMail({ from: 'a@shop.test', to: 'ann@example.test', text: 'Refunded $40.00' })
}

test('refunds order 1182 once and tells the customer', async ({ box }) => {
  await box.seed({ payments: [{ id: 'pi_1182', amount: '$100.00' }] })

  await runAgent(box.env)

  await box.expectOnly(
    [refund({ payment: 'pi_1182', amount: '$40.00' }), email({ to: 'ann@example.test', mentions: '$40.00' })],
    { ordered: true },
  )
})

test('all sinks share one ordered log', async ({ box }) => {
  await box.seed(ORDER)
  await sendMail(box)
  await stripeOf(box).refunds.create({ payment_intent: 'pi_1182' })
  await post(box, '/done')

  expect((await box.effects()).map(({ seq, kind }) => `${seq} ${kind}`)).toEqual(['1 email', '2 refund', '3 webhook'])
})

test('connect() gives the same API as start(), and `await using` closes both', async () => {
  let url = ''
  {
    await using server = await start()
    await using remote = await connect(server.url)
    await using box = await remote.sandbox({ world: ORDER })
    url = server.url
    await runAgent(box.env)
    await box.expectOnly([email(), refund()])
  }
  await expect(connect(url)).rejects.toThrow(`Cannot reach Sinkbox at ${url} (ECONNREFUSED)`)
})

test('traffic with no credentials lands in the default sandbox', async () => {
  await using sinkbox = await start()
  const box = await sinkbox.attach()
  await nodemailer
    .createTransport({ host: '127.0.0.1', port: Number(box.env.SMTP_PORT) })
    .sendMail({ from: 'a@b.test', to: 'c@d.test' })
  await fetch(new URL('/any/path', box.env.WEBHOOK_URL))
  await new Stripe('sk_test_123', box.stripe.args[1]).customers.create()

  await box.expectOnly([email(), { kind: 'webhook', path: '/any/path' }, { kind: 'customer' }])
})

test('the iterator gives the backlog, then live effects, and ends with the sandbox', async ({ box }) => {
  await post(box, '/1')
  const paths = []
  for await (const effect of box) {
    paths.push(effect.path)
    if (paths.length < 3) await post(box, `/${paths.length + 1}`)
    else await box.close()
  }
  expect(paths).toEqual(['/1', '/2', '/3'])
})

test('watch() gives only what its matcher fits', async ({ box }) => {
  await post(box, '/noise')
  await sendMail(box)
  for await (const mail of box.watch(email())) {
    expect(mail.seq).toBe(2)
    break
  }
})

test('watch() refuses a wrong matcher', async ({ box }) => {
  await expect(box.watch({ kind: 'emial' }).next()).rejects.toThrow('Did you mean "email"?')
})

test("a failure's stack starts at the caller's line", async ({ box }) => {
  for (const call of [
    () => box.expectOne(email(), NOW),
    () => box.expectNone(email({ too: 'x' })),
    () => box.seed({ x: 1 }),
  ]) {
    const { stack } = await failureOf(call())
    expect(stack.split('\n').find((line: string) => line.startsWith('    at '))).toContain('client.test.ts')
  }
})

test("a test's fake timers and blocking calls don't stop the server", async ({ box, onTestFinished }) => {
  vi.useFakeTimers({ now: new Date('2099-01-01') })
  onTestFinished(() => void vi.useRealTimers())
  execFileSync(process.execPath, ['-e', 'fetch(process.env.WEBHOOK_URL)'], { env: box.env, timeout: 20_000 })

  await box.expectOnly([{ kind: 'webhook' }], { quietMs: 20 })
  await expect(box.expectOne(email(), { timeoutMs: 20 })).rejects.toThrow('found 0')
})
