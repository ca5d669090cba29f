import { start } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { beforeEach, describe, expect } from 'vitest'
import { failureOf } from '../support/clients.ts'
import { SENDERS } from '../support/senders.ts'

describe.each(Object.entries(SENDERS))('the %s sink', (name, { kind, raw, send, world = {} }) => {
  beforeEach(({ box }) => box.seed(world))

  test('keeps sandboxes apart', async ({ sinkbox }) => {
    const boxes = await Promise.all([1, 2, 3].map(() => sinkbox.sandbox({ world })))
    await Promise.all(boxes.flatMap((box) => [send(box, box.id), send(box, box.id)]))
    for (const box of boxes)
      await box.expectOnly([
        { kind, words: box.id },
        { kind, words: box.id },
      ])
  })

  test('keeps the raw bytes', async ({ box }) => {
    await send(box, 'März €40')
    expect(Buffer.from(await box.raw(await box.expectOne({ kind }))).toString()).toBe(raw('März €40'))
  })

  test('runs alone, and logs what it refuses without acting on it', async () => {
    await using sinkbox = await start({ sinks: [name], onWarning() {} })
    const box = await sinkbox.sandbox({ world })
    await send(box, 'early')
    await box.close()
    const state = await box.state()

    await expect(send(box, 'late')).rejects.toThrow('sandbox is closed')
    expect((await box.effects()).map(({ outcome }) => outcome)).toEqual(['accepted', 'refused'])
    expect(await box.state()).toEqual(state)
  })

  const outcomesIn = async (box) => (await box.effects()).map(({ outcome }) => outcome)
  const statusOf = (error) => error.responseCode ?? error.status
  const isMail = name === 'mail'

  describe.each(['before', 'after'])('under a fault %s the commit', (when) => {
    test.for(['error', 'rate-limit', 'drop', 'cut'])('%s fails the call once', async (action, { box }) => {
      await box.faults.add({ match: { kind }, when, do: action })
      const error = await failureOf(send(box, 'first'))
      expect(statusOf(error)).toBe({ error: isMail ? 451 : 500, 'rate-limit': isMail ? 450 : 429 }[action])
      if (action === 'rate-limit' && !isMail) expect(error.headers.get('retry-after')).toBe('1')
      if (when === 'before') await box.expectUnchanged().then(() => box.step('retry'))

      await send(box, 'second')
      expect(await outcomesIn(box)).toEqual([when === 'before' ? 'faulted' : 'accepted', 'accepted'])
      expect((await box.effects())[0].fault).toMatchObject({ do: action, when })
    })

    test('hang blocks no other request and no verdict, and ends with the sandbox', async ({ box }) => {
      await box.faults.add({ match: { kind }, when, do: 'hang' })
      const hanging = failureOf(send(box, 'first'))
      await box.expectOne({ kind, outcome: when === 'before' ? 'faulted' : 'accepted' }, { timeoutMs: 600_000 })
      await box.step('meanwhile', { timeoutMs: 600_000 })
      await send(box, 'second')
      await box.close({ timeoutMs: 600_000 })
      expect(statusOf(await hanging)).toBeUndefined()
    })

    test('delay holds the call until it is over or lifted', async ({ box }) => {
      const fault = await box.faults.add({ match: { kind }, when, do: 'delay', delayMs: 600_000 })
      const delayed = send(box, 'first')
      await expect.poll(async () => (await box.faults.list())[0].fired).toBe(1)
      expect(await outcomesIn(box)).toEqual(when === 'before' ? [] : ['accepted'])
      await fault.lift()
      await delayed
      await box.faults.add({ match: { kind }, when, do: 'delay', delayMs: 10 })
      await send(box, 'second')
      expect(await outcomesIn(box)).toEqual(['accepted', 'accepted'])
    })
  })

  test.runIf(!isMail)('omit leaves a field out of the reply', async ({ box }) => {
    const field = { webhook: 'ok', sms: 'sid' }[name] ?? 'id'
    await box.faults.add({ match: { kind }, do: 'omit', field })
    const bodies = [await send(box, 'first'), await send(box, 'second')]
    expect(bodies.map((body) => field in (typeof body === 'string' ? JSON.parse(body) : body))).toEqual([false, true])
  })

  test('an outage lasts until it is lifted, and spares other sinks', async ({ box }) => {
    const outage = await box.faults.outage(name)
    for (const mark of ['1', '2']) expect(statusOf(await failureOf(send(box, mark)))).toBe(isMail ? 451 : 503)
    await SENDERS[isMail ? 'webhook' : 'mail'].send(box, 'other')
    await outage.lift()
    await send(box, '3')
    expect(await outcomesIn(box)).toEqual(['faulted', 'faulted', 'accepted', 'accepted'])
  })

  test('a replay of its export has the same transcript', async ({ box, sinkbox }) => {
    await box.faults.failed({ kind }, { skip: 1 })
    for (const mark of ['1', '2', 'März']) await send(box, mark).catch(() => {})
    const replayed = await sinkbox.replay(await box.export())
    expect([replayed.differences, await replayed.box.transcript()]).toEqual([[], await box.transcript()])
  })
})
