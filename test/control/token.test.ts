import { connect, start } from 'sinkbox'
import request from 'supertest'
import { afterAll, describe, expect, test } from 'vitest'
import { cli } from '../support/cli.ts'
import { post } from '../support/clients.ts'
import { handshakeStatus, rawRequest, streamOf } from '../support/control.ts'

const TOKEN = 's3;cret'
const sinkbox = await start({ token: TOKEN })
const { url } = sinkbox
afterAll(() => sinkbox[Symbol.asyncDispose]())

describe.for([
  { name: 'no token', headers: {} },
  { name: 'a wrong token', headers: { authorization: 'Bearer wrong' } },
])('with $name', ({ headers }) => {
  test.for(['/api/sandboxes', '/metrics', '/', '/app.js'])('%s is refused', async (path) => {
    await request(url).get(path).set(headers).expect(401)
  })

  test('the websocket is refused', async () => {
    expect(await handshakeStatus(streamOf(url, '', headers))).toBe(401)
  })

  test('the health check answers', async () => {
    await request(url).get('/api/health').set(headers).expect(200)
  })
})

test.for([
  { method: 'GET', path: '/API/sandboxes' },
  { method: 'GET', path: '/api/sandboxes/' },
  { method: 'GET', path: '/api/%73andboxes' },
  { method: 'GET', path: '/api/sandboxes/%zz' },
  { method: 'GET', path: '/api/health/' },
  { method: 'GET', path: '/api/health/../sandboxes' },
  { method: 'HEAD', path: '/api/sandboxes' },
  { method: 'OPTIONS', path: '/api/sandboxes' },
])('$method $path needs the token too', async (options) => {
  expect(await rawRequest(url, options)).toMatchObject({ status: 401 })
})

test.for([
  { path: '/api/sandboxes/../health', headers: {} },
  { path: '/api/sandboxes', headers: { host: 'localhost/api/health?' } },
])('what the guard takes for the health check gets only that: $path with $headers', async (options) => {
  expect(await rawRequest(url, options)).toMatchObject({ status: 200, text: '{"status":"ok"}' })
})

describe('the cookie that the page trades the token for', () => {
  async function signIn() {
    const { headers } = await request(url).get(`/?token=${TOKEN}`).expect(303).expect('location', './')
    return headers['set-cookie'][0]
  }
  const cookieHeader = async () => ({ cookie: (await signIn()).split(';')[0] })

  test('is kept from scripts and other sites', async () => {
    expect(await signIn()).toBe(`sinkbox_${new URL(url).port}=s3%3Bcret; HttpOnly; SameSite=Strict`)
  })

  test('opens the page', async () => {
    const headers = await cookieHeader()
    await request(url).get('/').set(headers).expect(200)
  })

  test('opens the websocket', async () => {
    expect(await handshakeStatus(streamOf(url, '', await cookieHeader()))).toBe(101)
  })
})

test('the SDK says that it needs the token', async () => {
  await expect((await connect(url)).sandbox()).rejects.toThrow('needs its token')
})

test('the SDK sends the token to the API and the websocket', async () => {
  const box = await sinkbox.sandbox()
  await post(box, '/')
  const effects = []
  for await (const effect of box) {
    effects.push(effect)
    break
  }
  expect(effects).toMatchObject([{ kind: 'webhook' }])
})

test('the CLI sends SINKBOX_TOKEN', async () => {
  await post(await sinkbox.attach(), '/')
  const ended = await cli(['expect', 'kind:webhook', '--url', url], { env: { SINKBOX_TOKEN: TOKEN } })
  expect(ended.code, ended.stderr).toBe(0)
})
