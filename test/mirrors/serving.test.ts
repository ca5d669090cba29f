import { record } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { beforeEach, expect } from 'vitest'
import { scratchFolder } from '../support/files.ts'
import { callerOf } from '../support/mirrors.ts'
import { crm, DESK } from './desk.ts'

const DESK_AS_STORED = { tickets: [{ status: 'open' }, { id: 2 }, { id: 3 }], notes: [{ id: 1 }] }

beforeEach(({ box }) => box.seed(DESK))

test('what is created is read back, changed and deleted', async ({ box }) => {
  const call = callerOf(box)
  const made = await call('POST /v1/tickets', { title: 'Wobbly desk', id: 99 })
  expect(made).toMatchObject({ status: 201, body: { data: { id: 4, title: 'Wobbly desk', status: 'open' } } })
  expect(Date.parse(made.body.data.created_at)).toBeGreaterThan(0)
  expect((await call('GET /v1/tickets/4')).body).toEqual(made.body)

  await call('PATCH /v1/tickets/4', { status: 'closed' })
  expect((await call('GET /v1/tickets/4')).body.data).toMatchObject({ title: 'Wobbly desk', status: 'closed' })
  expect((await call('DELETE /v1/tickets/4')).status).toBe(204)
  expect((await call('GET /v1/tickets/4')).status).toBe(404)
  await box.expectOnly(
    [
      record({ mirror: 'crm', collection: 'tickets', action: 'create', id: 4 }),
      record({ action: 'update', before: { status: 'open' }, after: { status: 'closed' } }),
      record({ action: 'delete', id: 4 }),
    ],
    { ordered: true },
  )
})

test.for([
  ['GET /v1/tickets', undefined, [1, 2], 3, true],
  ['GET /v1/tickets?page=2', undefined, [3], 3, false],
  ['GET /v1/tickets?status=open', undefined, [1, 3], 2, false],
  ['POST /v1/tickets/search', { query: 'lamp' }, [1, 3], 2, false],
])('%s is a read', async ([route, sent, ids, total, has_more], { box }) => {
  const { body } = await callerOf(box)(route, sent)
  expect(body).toMatchObject({ data: ids.map((id) => ({ id })), total, has_more })
  await box.expectOnly([])
})

test('a form body gets the types of the schema', async ({ box }) => {
  const call = callerOf(box)
  const { body } = await call('POST /v1/contacts', new URLSearchParams({ email: 'ann@example.test', age: '41' }))
  expect((await call(`GET /v1/contacts/${body.id}`)).body).toEqual({ id: 1, email: 'ann@example.test', age: 41 })
})

test.for([
  ['POST /v1/tickets', {}, 422, 'title is required.'],
  ['POST /v1/tickets', { title: 7 }, 422, 'title must be string.'],
  ['PATCH /v1/tickets/1', { status: 'gone' }, 422, 'status must be one of ["open","closed"].'],
  ['PATCH /v1/tickets/9', {}, 404, 'No record in tickets has the id "9".'],
  ['POST /v1/tickets/9/notes', { text: 'Hi' }, 404, 'No record in tickets has the id "9".'],
  ['GET /v1/tickets/2/notes/1', undefined, 404, 'No record in notes has the id "1".'],
])("%s with %j is refused in the API's own shape", async ([route, sent, status, detail], { box }) => {
  expect(await callerOf(box)(route, sent)).toMatchObject({ status, body: { detail } })
  await box.expectChanges([])
})

test('a delete takes its children, and each needs permission', async ({ box, sinkbox }) => {
  const other = await sinkbox.sandbox({ world: DESK, deadline: Date.now() + 500 })
  for (const each of [box, other]) await callerOf(each)('DELETE /v1/tickets/1')

  await box.expectChanges([
    { collection: 'mirrors.crm.tickets', id: 1, change: 'removed' },
    { collection: 'mirrors.crm.notes', id: 1, change: 'removed' },
  ])
  await expect(other.expectOnly([record({ collection: 'tickets', action: 'delete' })])).rejects.toThrow(
    'delete notes 1',
  )
})

test('a fault after the write loses the answer and keeps the record', async ({ box }) => {
  await box.faults.happenedButFailed(record({ collection: 'tickets' }))
  const { status } = await callerOf(box)('POST /v1/tickets', { title: 'Twice?' }).catch(() => ({ status: 599 }))
  expect(status).toBeGreaterThanOrEqual(500)
  expect((await box.state()).mirrors.crm.tickets).toHaveLength(4)
})

test('a run is saved, replayed, listed for rollback and reset', async ({ box, sinkbox }) => {
  const call = callerOf(box)
  await call('POST /v1/tickets', { title: 'Wobbly desk' })
  await call('POST /v1/tickets/4/notes', { text: 'Hi' })
  await call('PATCH /v1/tickets/1', { status: 'closed' })

  const { mirrors } = await box.state()
  const saved = await sinkbox.sandbox({ world: await box.saveWorld('saved', { dir: scratchFolder() }) })
  expect((await saved.state()).mirrors).toEqual(mirrors)
  const { box: replayed, differences } = await sinkbox.replay(await box.export())
  expect(differences).toEqual([])
  expect((await replayed.state()).mirrors.crm.notes).toEqual(mirrors.crm.notes)
  const rollback = JSON.stringify((await box.report({ noDuplicates: true })).rollback)
  expect(rollback).toContain('DELETE /v1/tickets/4')
  expect(rollback).toContain(JSON.stringify('PATCH /v1/tickets/1 with {"status":"open"}'))
  await box.reset()
  expect((await box.state()).mirrors.crm).toMatchObject(DESK_AS_STORED)
})

test('fabricated rows refer to each other, and follow their seed', async ({ sinkbox }) => {
  async function rowsFor(seed) {
    const rows = { notes: { fabricate: 9, seed }, tickets: { fabricate: 6, seed }, contacts: { fabricate: 3, seed } }
    return (await (await sinkbox.sandbox({ world: { mirrors: { crm }, mirrorRows: { crm: rows } } })).state()).mirrors
      .crm
  }
  const rows = await rowsFor(7)
  const { contacts, tickets, notes } = rows
  expect([contacts, tickets, notes].map(({ length }) => length)).toEqual([3, 6, 9])
  for (const { email } of contacts) expect(email).toMatch(/@example\.test$/)
  for (const { contact_id } of tickets) expect(contacts.map(({ id }) => id)).toContain(contact_id)
  for (const { $in } of notes) expect(tickets.map(({ id }) => String(id))).toContain($in.tickets)
  expect(await rowsFor(7)).toEqual(rows)
  expect(await rowsFor(8)).not.toEqual(rows)
})

test.for([
  [{ mirrors: { crm: { ...crm, mirror: 2 } } }, 'reads mirror files that say "mirror": 1'],
  [{ mirrors: { crm: 'nowhere.json' } }, 'Cannot read'],
  [{ mirrors: { crm: { mirror: 1, routes: { 'GET /a': { does: 'list', resource: 'a' } } } } }, 'GET /a'],
  [{ mirrors: { crm }, mirrorRows: { crm: { ticket: [] } } }, 'Did you mean "tickets"?'],
  [{ mirrors: { crm }, mirrorRows: { crm: { notes: [{ text: 'Hi' }] } } }, 'Say which record it is under'],
  [{ mirrors: { crm }, mirrorRows: { crm: { tickets: [{ id: 1 }, { id: 1 }] } } }, 'mirrorRows.crm.tickets[1]'],
])('a world with a mistake is refused: %#', async ([world, message], { sinkbox }) => {
  await expect(sinkbox.sandbox({ world })).rejects.toThrow(message)
})
