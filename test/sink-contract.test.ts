import { start } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { SENDERS } from './support/senders.ts'

describe.each(Object.entries(SENDERS))('the %s sink', (name, { kind, raw, send }) => {
  test('keeps sandboxes apart', async ({ sinkbox }) => {
    const boxes = await Promise.all([1, 2, 3].map(() => sinkbox.sandbox()))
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
    const box = await sinkbox.sandbox()
    await send(box, 'early')
    await box.close()
    const state = await box.state()

    await expect(send(box, 'late')).rejects.toThrow('sandbox is closed')
    expect((await box.effects()).map(({ outcome }) => outcome)).toEqual(['accepted', 'refused'])
    expect(await box.state()).toEqual(state)
  })
})
