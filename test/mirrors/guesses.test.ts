// What a mirror doesn't understand may have done anything.
import { record } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { callerOf } from '../support/mirrors.ts'
import { crm, DESK } from './desk.ts'

async function after(sinkbox, route, sent?) {
  const box = await sinkbox.sandbox({ world: DESK, deadline: Date.now() + 500 })
  return { box, ...(await callerOf(box)(route, sent)) }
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

test.for([
  ['POST /v1/tickets/1/frobnicate', { other: 2 }],
  ['GET /v1/tickets/2/purge'],
  ['GET /v1/tickets?action=delete&id=2'],
  ['POST /v1/tickets/search?_method=DELETE', {}],
  ['PATCH /v1/tickets/2', { _method: 'DELETE' }],
  ['DELETE /v1/tickets/3?ids=2'],
  ['DELETE /v1/tickets/3', { ids: [2] }],
  ['DELETE /v1/tickets/1,2'],
  ['DELETE /v1/tickets/all'],
  ['POST /v1/tickets', [{ title: 'A' }, { title: 'B' }]],
])('%s with %j may have deleted ticket 2', async ([route, sent], { sinkbox }) => {
  const { box } = await after(sinkbox, route, sent)
  await expect(box.expectNone(record({ action: 'delete', id: 2 }))).rejects.toMatchObject({
    name: 'SinkboxAssertionError',
  })
  await expect(box.expectChanges([])).rejects.toThrow("Can't tell")
})

test('a field in the query is applied, and a parameter that the file calls harmless is no guess', async ({ box }) => {
  const routes = { ...crm.routes, 'PATCH /tickets/{id}': { ...crm.routes['PATCH /tickets/{id}'], ignores: ['notify'] } }
  await box.seed({ ...DESK, mirrors: { crm: { ...crm, routes } } })
  await callerOf(box)('PATCH /v1/tickets/1?status=closed&notify=no&fields=id', {})
  await box.expectChanges([
    { collection: 'mirrors.crm.tickets', id: 1, change: 'changed', fields: { status: 'closed' } },
  ])
})

test.for(Object.keys(CLAIMS))('after a read, it is proven that %s', async (claim, { sinkbox }) => {
  await expect(CLAIMS[claim]((await after(sinkbox, 'GET /v1/tickets/1')).box)).resolves.not.toThrow()
})

test('a guess answers from its schema, and is marked in the effect and the report', async ({ sinkbox }) => {
  const { box, status, body } = await after(sinkbox, 'POST /v1/tickets/1/frobnicate')
  expect([status, typeof body.ok]).toEqual([200, 'boolean'])
  await box.expectOnly([record({ path: '/v1/tickets/1/frobnicate', guess: { exists: true } })])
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
