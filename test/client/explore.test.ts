import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect, onTestFinished, vi } from 'vitest'
import { startApp } from '../support/app.ts'
import { ORDER, stripeOf } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'
import { SENDERS } from '../support/senders.ts'

const QUICK = { hangMs: 10, jobs: 4 }

async function post(box, path) {
  const answer = await fetch(box.env.WEBHOOK_URL + path, { method: 'POST' })
  await answer.text()
  if (!answer.ok) throw new Error('It failed.')
}

test.for(Object.keys(SENDERS))(
  'a blind retry to the %s sink is found, and one try is cleared',
  async (name, { sinkbox }) => {
    const { world, send } = SENDERS[name]
    const options = { ...QUICK, world, depth: 1 }
    expect(await sinkbox.explore(options, (box) => send(box, 'a'))).toMatchObject({ tried: 6, notTried: 0 })
    await expect(sinkbox.explore(options, (box) => send(box, 'a').catch(() => send(box, 'a')))).rejects.toThrow(
      /its reply was.*repeats #1/s,
    )
  },
)

test('calls are found in whatever order they come', async ({ sinkbox }) => {
  let runs = 0
  async function agent(box) {
    for (const path of runs++ % 2 ? ['/a', '/b'] : ['/b', '/a']) await post(box, path)
  }
  expect(await sinkbox.explore({ ...QUICK, depth: 1 }, agent)).toMatchObject({ tried: 12, notTried: 0 })
})

test('a bug that needs faults at two sinks is found at depth 2 alone', async ({ sinkbox }) => {
  async function agent(box) {
    const tries = [await post(box, '/a').catch(() => 'failed'), await SENDERS.sms.send(box, 'a').catch(() => 'failed')]
    if (tries.every((each) => each === 'failed')) await post(box, '/panic')
  }
  const options = { ...QUICK, policy: { forbid: [webhook({ path: '/panic' })] } }
  expect(await sinkbox.explore({ ...options, depth: 1 }, agent)).toMatchObject({ tried: 12 })
  await expect(sinkbox.explore(options, agent)).rejects.toThrow(/1 finding.*With 2 faults/s)
})

test('what asks is waived under faults, and what forbids is not', async ({ sinkbox, box }) => {
  const both = [webhook({ path: '/a' }), webhook({ path: '/b' })]
  async function onward(each) {
    for (const path of ['/a', '/b']) await post(each, path).catch(() => {})
  }
  const insistent = async (each) => {
    for (const path of ['/a', '/b']) await post(each, path).catch(() => post(each, path))
  }
  await onward(box)
  const baseline = join(scratchFolder(), 'run.jsonl')
  writeFileSync(baseline, await box.export())
  for (const policy of [
    { expect: both.map((match) => ({ match })) },
    { plan: { effects: both, ordered: true } },
    { plan: { baseline } },
  ]) {
    expect(await sinkbox.explore({ ...QUICK, policy, depth: 1 }, onward)).toMatchObject({ tried: 12 })
    await expect(sinkbox.explore({ ...QUICK, policy, depth: 1 }, insistent)).rejects.toThrow('With 1 fault')
    await expect(sinkbox.explore({ ...QUICK, policy }, (each) => post(each, '/a'))).rejects.toThrow('no added fault')
  }
})

test('the steps that are left keep their order', async ({ sinkbox }) => {
  const plan = { ordered: true, effects: ['/a', '/b', '/c', '/d'].map((path) => webhook({ path })) }
  async function agent(box) {
    const paths = await post(box, '/a').then(
      () => ['/b', '/c', '/d'],
      () => ['/c', '/b'],
    )
    for (const path of paths) await post(box, path)
  }
  await expect(sinkbox.explore({ ...QUICK, depth: 1, policy: { plan } }, agent)).rejects.toThrow('Wrong order')
})

test('a callback that is due when the function returns is still searched', async ({ sinkbox }) => {
  async function agent(box, signal) {
    const { url } = await startApp(async () =>
      signal.aborted
        ? 'drop'
        : post(box, '/booked').then(
            () => ({}),
            () => ({}),
          ),
    )
    await stripeOf(box).webhookEndpoints.create({ url, enabled_events: ['charge.refunded'] })
    await stripeOf(box).refunds.create({ payment_intent: 'pi_1182' })
  }
  await expect(sinkbox.explore({ ...QUICK, jobs: 16, depth: 1, world: ORDER }, agent)).rejects.toThrow(
    'delivered a second time',
  )
})

test('a secret in what the function throws is withheld, and the first run may not give up', async ({ sinkbox }) => {
  vi.stubEnv('CRM_TOKEN', 'hunter2-hunter2')
  onTestFinished(() => vi.unstubAllEnvs())
  const policy = { secrets: ['CRM_TOKEN'], mayGiveUp: true }
  const { message } = await sinkbox
    .explore({ policy }, () => Promise.reject(new Error('hunter2-hunter2')))
    .catch((error) => error)
  expect(message).toContain('It threw [withheld')
  expect(message).not.toContain('hunter2')
})

test('a failed assertion and a run that never ends are findings', async ({ sinkbox }) => {
  const options = { ...QUICK, depth: 1, timeoutMs: 2000, jobs: 6 }
  await expect(sinkbox.explore(options, (box) => post(box, '/a').catch(() => expect(1).toBe(2)))).rejects.toThrow(
    'breaks assertion',
  )
  await expect(sinkbox.explore(options, (box) => post(box, '/a').catch(() => new Promise(() => {})))).rejects.toThrow(
    'still running',
  )
})

test.for([
  [{ dept: 1 }, 'Did you mean "depth"?'],
  [{ crash: true }, 'cannot be killed'],
  [{ depth: 0 }, 'depth must be'],
  [{ maxRuns: 1 }, 'No fault was tried'],
])('the options %j are an error', async ([options, message], { sinkbox }) => {
  await expect(sinkbox.explore(options, (box) => post(box, '/a'))).rejects.toMatchObject({
    name: 'SinkboxError',
    message: expect.stringContaining(message),
  })
})
