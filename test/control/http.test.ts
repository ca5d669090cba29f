import { webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import request from 'supertest'
import { expect } from 'vitest'
import { post } from '../support/clients.ts'
import { rawRequest } from '../support/control.ts'

test.for([
  { 'content-type': 'application/x-www-form-urlencoded' },
  { 'content-type': 'text/plain; charset=utf-16' },
  { 'content-type': ';' },
  { 'content-encoding': 'utf-8' },
])('a body is JSON in spite of %j', async (headers, { box, sinkbox }) => {
  await request(sinkbox.url).post(`/api/sandboxes/${box.id}/query`).set(headers).send('{"match":{}}').expect(200)
})

test('an empty body counts as {}', async ({ box, sinkbox }) => {
  await request(sinkbox.url).post(`/api/sandboxes/${box.id}/recheck`).expect(200)
})

test('a big number is exact, on its way in and out', async ({ box, sinkbox }) => {
  for (const id of ['9007199254740992', '9007199254740993']) {
    await post(box, '/', `{"id":${id}}`, { 'content-type': 'application/json' })
  }
  const { body, text } = await request(sinkbox.url)
    .post(`/api/sandboxes/${box.id}/query`)
    .send('{"match":{"kind":"webhook","json":{"id":9007199254740993}}}')
    .expect(200)
  expect(body).toMatchObject({ total: 1, effects: [{ seq: 2 }] })
  expect(text).toContain('"id":9007199254740993')
})

test('an assertion whose caller hung up leaves no bound', async ({ box, sinkbox }) => {
  const waiting = request(sinkbox.url)
    .post(`/api/sandboxes/${box.id}/expect`)
    .send({ match: { kind: 'webhook' } })
  await expect(waiting.timeout(200)).rejects.toThrow('Timeout')
  await box.expectNone(webhook({ path: '/other' }), { quietMs: 100 })
  await post(box, '/')
  await box.expectCount(webhook(), { min: 1 })
  await post(box, '/')
  const { body } = await request(sinkbox.url).post(`/api/sandboxes/${box.id}/recheck`).expect(200)
  expect(body).toMatchObject({ pass: true })
})

test.for([
  { path: '/api/health', type: 'application/json' },
  { path: '/metrics', type: 'text/plain; version=0.0.4' },
  { path: '/', type: 'text/html; charset=utf-8' },
  { path: '/app.js', type: 'text/javascript; charset=utf-8' },
  { path: '/app.css', type: 'text/css; charset=utf-8' },
])("$path is $type, with none of express's own headers", async ({ path, type }, { sinkbox }) => {
  const { headers } = await request(sinkbox.url).get(path).set('if-none-match', '*').expect(200)
  expect(headers).toMatchObject({ 'content-type': type, 'x-content-type-options': 'nosniff' })
  for (const name of ['etag', 'last-modified', 'x-powered-by']) expect(headers).not.toHaveProperty(name)
})

test('a target that is no URL is a problem', async ({ sinkbox }) => {
  const answer = await rawRequest(sinkbox.url, { path: 'http://[/' })
  expect(answer).toMatchObject({ status: 400, text: expect.stringContaining('no valid URL') })
})
