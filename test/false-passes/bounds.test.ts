// The server holds every standing bound until its window ends.

import { setTimeout as sleep } from 'node:timers/promises'
import { connect, email, refund, start } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { serve } from '../support/cli.ts'
import { api, failureOf, post, sendMail } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'
import { impatientBox, tryRefund, WORLD } from '../support/twins.ts'

const ENDS = {
  step: (box, options) => box.step('next', options),
  reset: (box, options) => box.reset(options),
  close: (box, options) => box.close(options),
}

test.for(Object.keys(ENDS))('a policy sees a write that comes while %s waits for quiet', async (name, { sinkbox }) => {
  const calm = await impatientBox(sinkbox)
  const busy = await impatientBox(sinkbox)
  for (const box of [calm, busy]) await box.check({ dryRun: true })
  const endings = Promise.allSettled([calm, busy].map((box) => ENDS[name](box, { quietMs: 1000 })))
  await sleep(50)
  await tryRefund(busy)
  expect(await endings).toMatchObject([
    { status: 'fulfilled' },
    { reason: { message: expect.stringMatching(/a later effect broke it.*dryRun/s) } },
  ])
})

test.for([true, false])('over HTTP, a close checks a policy again (with a write: %s)', async (writes, { sinkbox }) => {
  const { body: box } = await api(sinkbox, 'POST', '/api/sandboxes', {})
  const ask = async (path, body = {}) => (await api(sinkbox, 'POST', `/api/sandboxes/${box.id}/${path}`, body)).body
  expect(await ask('check', { policy: { dryRun: true } })).toMatchObject({ pass: true })
  if (writes) await fetch(box.env.WEBHOOK_URL, { method: 'POST' })
  expect(await ask('close')).toMatchObject({ pass: !writes })
})

async function afterRestart(before) {
  const data = scratchFolder()
  const first = await serve(['--data', data])
  const made = await (await connect(first.url)).sandbox({ world: WORLD })
  await before(made)
  first.child.kill('SIGKILL')
  await first.ended
  return (await connect((await serve(['--data', data])).url)).attach(made.id)
}

test('a policy outlives a restart', async () => {
  const box = await afterRestart((made) => made.check({ dryRun: true }))
  await tryRefund(box)
  await expect(box.close()).rejects.toThrow('is a write')
})

test('a policy that names secrets is not taken on trust after a restart', async () => {
  const box = await afterRestart((made) => made.check({ secrets: ['TOKEN'] }, { env: { TOKEN: 'c0rrect-h0rse' } }))
  await expect(box.close()).rejects.toThrow('never stores their values')
})

test('a refund that a full disk lost is still a hole after a restart', async () => {
  const data = scratchFolder()
  const server = await serve(['--data', data], { within: ['sh', '-c', 'ulimit -f 2000; exec "$@"', 'sh'] })
  const sinkbox = await connect(server.url)
  const box = await impatientBox(sinkbox)
  const idle = await impatientBox(sinkbox)
  const filler = await impatientBox(sinkbox)
  // Smaller and smaller bodies, until not even the mark of a loss has room.
  for (const size of [50_000, 1]) for (let n = 0; n < 200 && (await post(filler, '/', 'x'.repeat(size))).ok; n++);
  expect((await tryRefund(box)).statusCode).toBe(503)
  server.child.kill('SIGKILL')
  await server.ended

  await using restarted = await start({ data })
  await expect((await restarted.attach(box.id)).expectNone(refund())).rejects.toThrow('its log has a hole')
  await (await restarted.attach(idle.id)).expectNone(refund())
})

describe('a stage', () => {
  const mailsOnce = async (box) => {
    await sendMail(box)
    return box.expectOne(email())
  }

  test('has a window of its own, and gives back its result', async ({ box }) => {
    const first = await box.step('first', () => mailsOnce(box))
    const second = await box.step('second', () => mailsOnce(box))
    await box.expectCount(email(), 2)
    expect(first).toMatchObject({ seq: 1, step: 'first' })
    expect(second).toMatchObject({ seq: 2, step: 'second' })
  })

  test('fails when its own bound breaks, and is reported once', async ({ box }) => {
    const stage = async () => {
      await mailsOnce(box)
      await sendMail(box)
    }
    await expect(box.step('refund', stage)).rejects.toThrow('Expected exactly 1 email, found 2.')
    await box.close()
  })

  test('passes on its own error, and ends its window', async ({ box }) => {
    const stage = () => mailsOnce(box).then(() => Promise.reject(new Error('Oops')))
    await expect(box.step('refund', stage)).rejects.toThrow('Oops')
    await sendMail(box)
    await box.expectCount(email(), 2)
  })

  test('hides nothing from an assertion that comes after it', async ({ sinkbox }) => {
    const box = await impatientBox(sinkbox)
    await box.step('refund', () => tryRefund(box))
    await box.step('idle', () => box.expectUnchanged())
    await expect(box.expectNone(refund())).rejects.toThrow('found 1')
    await expect(box.check({ dryRun: true })).rejects.toThrow('is a write')
    await expect(box.expectUnchanged()).rejects.toThrow('+ refunds')
  })

  test('replays', async ({ box, sinkbox }) => {
    await box.step('first', () => sendMail(box))
    await sendMail(box)
    const replay = await sinkbox.replay(await box.export())
    expect(await replay.box.transcript()).toMatch(/^── first ──\n#1 .*── outside any step ──\n#2 /s)
  })

  test('that is not awaited fails the close', async ({ sinkbox }) => {
    const box = await impatientBox(sinkbox)
    const forgotten = box.step('refund', () => sleep(100)).catch(() => {})
    await expect(box.close()).rejects.toThrow('The step "refund" was still running')
    await forgotten
  })

  test('cannot overlap another', async ({ box }) => {
    await expect(box.step('outer', () => box.step('inner', () => {}))).rejects.toThrow("steps can't overlap")
  })

  test('is suggested once, however many bounds an effect breaks', async ({ box }) => {
    await mailsOnce(box)
    await box.expectOnly([email()])
    await box.check({ noDuplicates: true })
    await sendMail(box)
    const { message } = await failureOf(box.close())
    for (const part of ['a later effect broke it', 'box.step(name', 'Everything in this sandbox'])
      expect(message.split(part).length - 1, `times that "${part}" is in:\n${message}`).toBe(1)
  })
})
