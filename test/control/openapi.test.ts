import { test } from 'sinkbox/vitest'
import request from 'supertest'
import { expect } from 'vitest'

test('the description is OpenAPI 3.1', async ({ sinkbox }) => {
  const { body } = await request(sinkbox.url).get('/api/openapi.json').expect(200)
  expect(body.openapi).toBe('3.1.0')
})

test('the description comes from the schemas', async ({ sinkbox }) => {
  const { body } = await request(sinkbox.url).get('/api/openapi.json').expect(200)
  const { schema } = body.paths['/api/sandboxes/{id}/expect'].post.requestBody.content['application/json']
  expect(schema).toMatchObject({
    additionalProperties: false,
    properties: { timeoutMs: { type: 'number', default: 5000 } },
  })
})

test('the docs page lists the routes', async ({ sinkbox }) => {
  const { text } = await request(sinkbox.url).get('/api/docs').expect(200)
  expect(text).toContain('POST /api/sandboxes/:id/expect')
})
