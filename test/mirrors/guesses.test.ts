// What a mirror doesn't understand may have done anything.
import { record } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { callerOf } from '../support/mirrors.ts'
import { DESK } from './desk.ts'

async function after(sinkbox, route) {
  const box = await sinkbox.sandbox({ world: DESK, deadline: Date.now() + 500 })
  return { box, ...(await callerOf(box)(route)) }
}

const CLAIMS = {
  'nothing changed': (box) => box.expectChanges([]),
  'nothing happened': (box) => box.expectOnly([]),
  'no ticket was deleted': (box) => box.expectNone(record({ collection: 'tickets', action: 'delete' })),
  'no ticket was closed': (box) => box.expectNone(record({ after: { status: 'closed' } })),
}

test.for(
  ['POST /v1/tickets/1/frobnicate', 'POST /v1/purge', 'POST /v1/tickets/1/unheard-of', 'DELETE /v2/everything'].flatMap(
    (route) => Object.keys(CLAIMS).map((claim) => [route, claim]),
  ),
)('after %s, it is not proven that %s', async ([route, claim], { sinkbox }) => {
  const { box } = await after(sinkbox, route)
  await expect(CLAIMS[claim](box)).rejects.toMatchObject({ name: 'SinkboxAssertionError' })
})

test.for(Object.keys(CLAIMS))('after a read, it is proven that %s', async (claim, { sinkbox }) => {
  await expect(CLAIMS[claim]((await after(sinkbox, 'GET /v1/tickets/1')).box)).resolves.not.toThrow()
})

test('a guess answers from its schema, and is marked in the effect and the report', async ({ sinkbox }) => {
  const { box, status, body } = await after(sinkbox, 'POST /v1/tickets/1/frobnicate')
  expect([status, typeof body.ok]).toEqual([200, 'boolean'])
  await box.expectOnly([record({ path: '/v1/tickets/1/frobnicate', guess: 'action' })])
  await box.expectNone(record({ action: 'delete', guess: { exists: false } }))
  expect((await box.report({ noDuplicates: true })).guesses).toEqual(['frobnicate tickets 1 (a guess)'])
})

test('a guess at an invented record is refused', async ({ sinkbox }) => {
  const { box, status } = await after(sinkbox, 'POST /v1/tickets/9/frobnicate')
  expect(status).toBe(404)
  await box.expectChanges([])
})

test.for([{ mirror: 'cmr' }, { collection: 'ticket' }, { action: 'remove' }])(
  'the typo in %j is an error',
  async (typo, { box }) => {
    await box.seed(DESK)
    await expect(box.expectNone(record(typo))).rejects.toThrow('Unknown')
  },
)
