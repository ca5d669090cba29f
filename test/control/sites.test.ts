import { test } from 'sinkbox/vitest'
import request from 'supertest'
import { describe, expect } from 'vitest'
import { handshakeStatus, streamOf } from '../support/control.ts'

describe.for([
  { origin: 'https://evil.test' },
  { origin: 'null' },
  { origin: 'http://127.0.0.1:1' },
  { host: 'evil.test' },
  { host: 'evil.test', origin: 'http://evil.test' },
])('another site, with %j', (headers) => {
  test('may not use the API', async ({ sinkbox }) => {
    await request(sinkbox.url).get('/api/sandboxes').set(headers).expect(403)
  })

  test('may not open the websocket', async ({ sinkbox }) => {
    expect(await handshakeStatus(streamOf(sinkbox.url, '', headers))).toBe(403)
  })
})

describe("the server's own page, behind a mapped port", () => {
  const headers = { host: 'localhost:9', origin: 'http://localhost:9' }

  test('may use the API', async ({ sinkbox }) => {
    await request(sinkbox.url).get('/api/sandboxes').set(headers).expect(200)
  })

  test('may open the websocket', async ({ sinkbox }) => {
    expect(await handshakeStatus(streamOf(sinkbox.url, '', headers))).toBe(101)
  })
})

test.for([
  { method: 'get', path: '/' },
  { method: 'get', path: '/api/health' },
  { method: 'get', path: '/API/sandboxes/' },
  { method: 'head', path: '/api/sandboxes' },
  { method: 'options', path: '/api/sandboxes' },
])('another site may not $method $path either', async ({ method, path }, { sinkbox }) => {
  await request(sinkbox.url)[method](path).set('origin', 'https://evil.test').expect(403)
})
