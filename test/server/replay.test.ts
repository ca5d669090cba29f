import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { busyRun, world } from '../support/busy-run.ts'
import { stripeOf } from '../support/clients.ts'

test('equal runs have one transcript, and with a seed the same ids', async ({ sinkbox }) => {
  const boxes = await Promise.all([1, 1, undefined].map((seed) => sinkbox.sandbox({ world, seed })))
  const ids = await Promise.all(boxes.map(busyRun))
  const transcripts = new Set(await Promise.all(boxes.map((box) => box.transcript())))
  expect(ids[1], 'the id with the same seed').toBe(ids[0])
  expect(ids[2], 'the id with no seed').not.toBe(ids[0])
  expect([...transcripts]).toHaveLength(1)
  expect(`\n${[...transcripts]}`).toMatchSnapshot()
})

test('100 replays of one run give one transcript', { timeout: 120_000 }, async ({ box, sinkbox }) => {
  await box.seed(world)
  await busyRun(box)
  const recording = await box.export()
  const transcript = await box.transcript()
  for (let n = 0; n < 100; n++) {
    const replayed = await sinkbox.replay(recording)
    expect(replayed.differences).toEqual([])
    expect(await replayed.box.transcript(), `replay ${n + 1}`).toBe(transcript)
  }
})

test.for([
  {
    name: 'the id',
    one: { method: 'DELETE', path: '/11111111-1111-4111-8111-111111111111' },
    other: { method: 'DELETE', path: '/22222222-2222-4222-8222-222222222222' },
  },
  {
    name: 'the method',
    one: { method: 'PUT', path: '/1', body: '{"a":1}' },
    other: { method: 'PATCH', path: '/1', body: '{"a":1}' },
  },
  {
    name: 'a masked card',
    one: { method: 'PATCH', path: '/1', body: '{"card":"****4242"}' },
    other: { method: 'PATCH', path: '/1', body: '{"card":"****1881"}' },
  },
  {
    name: 'a due date',
    one: { method: 'PATCH', path: '/1', body: '{"due":"2091-01-01T00:00:00Z"}' },
    other: { method: 'PATCH', path: '/1', body: '{"due":"2092-01-01T00:00:00Z"}' },
  },
])('a transcript tells apart two calls that differ in $name', async ({ one, other }, { sinkbox }) => {
  const users = ['1', '11111111-1111-4111-8111-111111111111', '22222222-2222-4222-8222-222222222222'].map((id) => ({
    id,
  }))
  async function transcriptOf({ method, path, body }) {
    await using box = await sinkbox.sandbox({ world: { records: { users } } })
    await fetch(`${box.env.RECORDS_URL}/users${path}`, { method, body })
    return await box.transcript()
  }
  expect(await transcriptOf(one)).not.toBe(await transcriptOf(other))
})

test('a run that seeds again after a reset can be replayed', async ({ box, sinkbox }) => {
  await box
    .seed(world)
    .then(() => box.reset())
    .then(() => box.seed(world))
  await stripeOf(box).refunds.create({ charge: 'ch_1182' })
  expect((await sinkbox.replay(await box.export())).differences).toEqual([])
})
