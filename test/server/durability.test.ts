import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { callback, connect, email, start, webhook } from 'sinkbox'
import { expect, onTestFinished, test } from 'vitest'
import { startApp } from '../support/app.ts'
import { cli, FREE_PORTS, serve } from '../support/cli.ts'
import { failureOf, ORDER, post, sendMail, stripeOf } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'
import { SENDERS } from '../support/senders.ts'

test('nothing acknowledged is lost to 20 kills in mid-burst, and state and log agree', {
  timeout: 180_000,
}, async () => {
  const data = scratchFolder()
  const acknowledged = []
  let id = ''
  for (let round = 0; round <= 20; round++) {
    const { child, ended, url } = await serve(['--data', data])
    const sinkbox = await connect(url)
    id ||= (await sinkbox.sandbox({ world: SENDERS.records.world })).id
    const box = await sinkbox.attach(id)

    const effects = await box.effects()
    const logged = JSON.stringify(effects)
    expect(acknowledged.filter((mark) => !logged.includes(mark))).toEqual([])
    expect(effects.map(({ seq }) => seq)).toEqual(effects.map((_, position) => position + 1))
    const targets = (kind) =>
      effects.filter((effect) => effect.kind === kind && effect.outcome === 'accepted').map(({ target }) => target)
    const { payments, messages, records } = await box.state()
    const idsOf = (rows) => rows.map((row) => row.id)
    expect(idsOf(payments), 'payments').toEqual(targets('payment'))
    expect(idsOf(messages), 'messages').toEqual(targets('sms'))
    expect(idsOf(records.notes), 'notes').toEqual(targets('record'))
    if (round === 20) return expect([...new Set(effects.map(({ kind }) => kind))]).toHaveLength(5)

    // The kill comes once every sink has answered, at a point that differs from round to round.
    const answered = new Set()
    let left = 1 + round * 3
    async function sendUntilKilled([name, { send }], lane) {
      for (let n = 0; n < 2000; n++) {
        const mark = `m-${round}-${lane}-${n}-end`
        await send(box, mark)
        acknowledged.push(mark)
        if (answered.add(name).size === 5 && --left === 0) child.kill('SIGKILL')
      }
    }
    await Promise.allSettled([...Object.entries(SENDERS), ...Object.entries(SENDERS)].map(sendUntilKilled))
    await ended
  }
})

test('credentials, raw bytes, keys, the clock, pending callbacks, steps and bounds outlive a kill', async () => {
  const data = scratchFolder()
  let status = 500
  const app = await startApp(() => ({ status }))
  const first = await serve(['--data', data])
  const before = await (await connect(first.url)).sandbox({ world: ORDER })
  const refundOrder = (box) =>
    stripeOf(box).refunds.create({ payment_intent: 'pi_1182', amount: 4000 }, { idempotencyKey: 'k' })
  await before.clock.advance('10d')
  await stripeOf(before).webhookEndpoints.create({ url: app.url, enabled_events: ['refund.created'] })
  await before.step('refund')
  const made = await refundOrder(before)
  await post(before, '/', '{"id":9007199254740993}')
  await sendMail(before, { attachments: [{ filename: 'a', content: Buffer.from([0, 255]) }] })
  const mail = await before.expectOne(email())
  const effects = await before.effects()
  const transcript = await before.transcript()
  first.child.kill('SIGKILL')
  await first.ended

  const box = await (await connect((await serve(['--data', data])).url)).attach(before.id)
  expect(await box.effects()).toEqual(effects)
  expect(await box.transcript()).toEqual(transcript)
  expect([...(await box.attachment(mail))]).toEqual([0, 255])
  expect(await refundOrder(box)).toEqual(made)
  status = 200
  await box.clock.advance('1m')
  await box.expectOne(callback())
  await box.expectNone({ kind: 'webhook_endpoint' })
  await expect(box.expectUnchanged()).rejects.toThrow(/Not expected:\n.*payments.*\n.*refunds.*\n\n/)
  await sendMail(box)
  await expect(box.close()).rejects.toThrow('Expected exactly 1 email, found 2.')
})

test('a full disk gives senders a temporary failure, and what was acknowledged is there', async () => {
  const data = scratchFolder()
  const child = spawn('sh', [
    '-c',
    'ulimit -f 2000; exec "$@"',
    'sh',
    process.execPath,
    'dist/bin.js',
    'serve',
    '--json',
    '--data',
    data,
    ...FREE_PORTS,
  ])
  onTestFinished(() => void child.kill('SIGKILL'))
  const box = await (await connect(JSON.parse((await once(child.stdout, 'data'))[0]).url)).sandbox()
  const statuses = []
  while (statuses.length < 200 && statuses.at(-1) !== 503)
    statuses.push((await post(box, '/', 'x'.repeat(50_000))).status)
  expect(statuses[0]).toBe(200)
  expect(statuses.at(-1)).toBe(503)
  expect((await failureOf(sendMail(box, { text: 'x '.repeat(200_000) }))).responseCode).toBe(451)
  await expect(box.expectNone(email())).rejects.toThrow('its log has a hole')
  child.kill('SIGKILL')
  await once(child, 'exit')

  await using sinkbox = await start({ data })
  expect(await (await sinkbox.attach(box.id)).effects(webhook())).toHaveLength(statuses.length - 1)
})

test('a folder is refused while another server has it, and is free once that one stops', async () => {
  const data = scratchFolder()
  const holder = await start({ data })
  expect(await cli(['serve', '--data', data, ...FREE_PORTS])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('another Sinkbox server is using it'),
  })
  await holder.close()
  await (await start({ data })).close()
})

test('a stop under load loses nothing, and says nothing of losses', async () => {
  const data = scratchFolder()
  const { url, child, ended } = await serve(['--data', data])
  const { id, env } = await (await connect(url)).sandbox()
  let acknowledged = 0
  async function sendUntilStopped() {
    for (let count = 0; count < 200; count++) {
      const answer = await fetch(env.WEBHOOK_URL, { method: 'POST', body: 'x' }).catch(() => undefined)
      if (!answer?.ok) return
      if (++acknowledged === 200) child.kill('SIGTERM')
    }
  }
  await Promise.all(Array.from({ length: 30 }, sendUntilStopped))
  expect(await ended).toMatchObject({ code: 0, stderr: '' })
  await using sinkbox = await start({ data })
  await (await sinkbox.attach(id)).expectCount({ kind: 'webhook' }, { min: acknowledged })
})
