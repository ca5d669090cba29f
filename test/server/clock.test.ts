import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'

test('the clock refuses what is no duration', async ({ box }) => {
  for (const wrong of ['24', '-1h', '1 fortnight', -5])
    await expect(box.clock.advance(wrong)).rejects.toThrow('is not a duration')
})

test('the clock advances by a duration in several units', async ({ box }) => {
  const before = await box.clock.now()
  expect(Math.round(((await box.clock.advance('1d 12h')) - before) / 3_600_000)).toBe(36)
})
