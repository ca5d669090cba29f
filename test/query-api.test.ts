import { on, once } from 'node:events'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { WebSocket } from 'ws'
import { api, ORDER, post } from './support/clients.ts'

const streamOf = (sinkbox, query) => new WebSocket(`${sinkbox.url.replace('http', 'ws')}/api/stream?${query}`)

test('a sandbox can be made, asserted on, closed and deleted with plain HTTP', async ({ sinkbox }) => {
  const made = await api(sinkbox, 'POST', '/api/sandboxes', { name: 'plain', world: ORDER })
  expect(made.status).toBe(201)
  const at = `/api/sandboxes/${made.body.id}`
  await fetch(`${made.body.env.WEBHOOK_URL}/a`)

  const verdict = async (body) => (await api(sinkbox, 'POST', `${at}/expect`, body)).body
  expect(await verdict({ match: { kind: 'webhook' } })).toMatchObject({ pass: true, effects: [{ seq: 1, path: '/a' }] })
  expect(await verdict({ only: [] })).toMatchObject({ pass: false, message: expect.stringContaining('left over') })
  expect((await api(sinkbox, 'POST', `${at}/close`)).body.pass).toBe(true)
  expect((await api(sinkbox, 'DELETE', at)).status).toBe(204)
  expect((await api(sinkbox, 'GET', `${at}/effects`)).status).toBe(404)
})

test('effects page in order, and a query counts past its limit', async ({ box, sinkbox }) => {
  for (const path of ['/1', '/2', '/3']) await post(box, path)
  const at = `/api/sandboxes/${box.id}`
  expect((await api(sinkbox, 'GET', `${at}/effects?after=&limit=2`)).body).toMatchObject({
    effects: [{ seq: 1 }, { seq: 2 }],
    next: 2,
  })
  expect((await api(sinkbox, 'GET', `${at}/effects?after=2`)).body).toMatchObject({ effects: [{ seq: 3 }], next: null })
  expect((await api(sinkbox, 'POST', `${at}/query`, { match: {}, limit: 1 })).body).toMatchObject({
    effects: [{ seq: 1 }],
    total: 3,
  })
})

test.for([
  ['POST', '/expect', '{"match":', 400, 'Not valid JSON'],
  ['POST', '/expect', {}, 400, 'Give either "match" or "only"'],
  ['POST', '/expect', { match: {}, timeout: 1 }, 400, 'Did you mean "timeoutMs"?'],
  ['POST', '/expect', { match: {}, count: { mni: 1 } }, 400, 'count: Unknown field "mni". Did you mean "min"?'],
  ['POST', '/expect', { match: {}, count: { min: 2, max: 1 } }, 400, '"min" is more than "max"'],
  ['POST', '/expect', { match: {}, count: '1' }, 400, 'count: Expected a whole number'],
  ['POST', '/expect', { match: {}, ordered: true }, 400, '"ordered" goes with "only"'],
  ['POST', '/expect', { only: [{}, { kind: 'refund', amount: 40 }] }, 400, 'only[1].amount: 40 is a bare number'],
  ['POST', '/query', {}, 400, 'match: '],
  ['POST', '/seed', { payments: [{ id: 'pi_1', ammount: '$1' }] }, 400, 'Did you mean "amount"?'],
  ['POST', '/seed', { payments: [{ amount: 100 }] }, 400, 'payments[0].amount: 100 is a bare number'],
  ['POST', '/seed', { payments: [{ amount: '$1', customer: 'cus_x' }] }, 400, 'payments[0]: Unknown customer "cus_x"'],
  ['GET', '/effects?afer=1', undefined, 400, 'Did you mean "after"?'],
  ['GET', '/effects?limit=-1', undefined, 400, 'limit: Expected a whole number'],
  ['GET', '/efects', undefined, 404, 'Did you mean /api/sandboxes/:id/effects?'],
  ['GET', '/expect', undefined, 405, 'takes POST'],
])('%s %s %j is a problem that names its cause', async ([method, path, body, status, detail], { box, sinkbox }) => {
  const answer = await api(sinkbox, method, `/api/sandboxes/${box.id}${path}`, body)
  expect(answer.headers.get('content-type')).toBe('application/problem+json')
  expect(answer).toMatchObject({ status, body: { status, detail: expect.stringContaining(detail) } })
})

test('a world with a mistake loads nothing', async ({ box }) => {
  await expect(box.seed({ payments: [...ORDER.payments, ...ORDER.payments] })).rejects.toThrow(
    'payments[1]: The id "pi_1182" is already in use.',
  )
  expect((await box.state()).payments).toEqual([])
})

test('the websocket has no gap between backlog and live, even in a burst', async ({ box, sinkbox }) => {
  const burst = Promise.all(Array.from({ length: 200 }, () => post(box, '/', 'x'.repeat(5000))))
  await box.expectCount({ kind: 'webhook' }, { min: 20 })
  const socket = streamOf(sinkbox, `sandbox=${box.id}&after=10`)
  const seqs = []
  for await (const [data] of on(socket, 'message')) {
    const { type, effect } = JSON.parse(data)
    expect(type).toBe('effect')
    if (seqs.push(effect.seq) === 190) break
  }
  socket.close()
  await burst
  expect(seqs).toEqual(Array.from({ length: 190 }, (_, n) => n + 11))
})

test('the websocket refuses an unknown sandbox', async ({ sinkbox }) => {
  const [error] = await once(streamOf(sinkbox, 'sandbox=nope'), 'error')
  expect(error.message).toContain('404')
})

test('the OpenAPI description comes from the schemas', async ({ sinkbox }) => {
  const { openapi, paths } = (await api(sinkbox, 'GET', '/api/openapi.json')).body
  const { schema } = paths['/api/sandboxes/{id}/expect'].post.requestBody.content['application/json']
  expect(openapi).toBe('3.1.0')
  expect(schema).toMatchObject({
    additionalProperties: false,
    properties: { timeoutMs: { type: 'number', default: 5000 } },
  })
  expect(await (await fetch(`${sinkbox.url}/api/docs`)).text()).toContain('POST /api/sandboxes/:id/expect')
})
