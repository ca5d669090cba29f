// Java's HttpClient and `curl --http2` offer h2c with each request. Every port must decline, and go on in HTTP/1.1.

import { once } from 'node:events'
import { Agent, createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect, onTestFinished } from 'vitest'
import { api } from '../support/clients.ts'
import { rawRequest } from '../support/control.ts'
import { curlHas, outputOf } from '../support/curl.ts'

const H2C = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABk' }
const BODY = '{"match":{}}'

/** Sends a request twice, on one connection if the server lets it. */
async function sendTwice(url: string, options, chunks: string[]) {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 })
  onTestFinished(() => agent.destroy())
  const first = await rawRequest(url, { ...options, agent }, chunks)
  const next = await rawRequest(url, { ...options, agent }, chunks)
  return { first, next }
}

function bothServed(text: string) {
  const served = { status: 200, text: expect.stringContaining(text) }
  return { first: served, next: { ...served, reusedSocket: true } }
}

async function proxyOf(sinkbox, box) {
  const { body } = await api(sinkbox, 'POST', `/api/sandboxes/${box.id}/proxies`, {
    hosts: { 'hooks.test': 'webhook' },
  })
  return body.url
}

/** A server that takes any upgrade that it is offered, and otherwise echoes. */
async function startEagerServer() {
  const server = createServer(async (request, response) => response.end(`echo ${await text(request)}`))
  server.on('upgrade', (_request, socket) => {
    socket.end('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n\r\n')
  })
  onTestFinished(() => void server.close())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${server.address().port}/`
}

describe.for([
  { name: 'no body', method: 'GET', headers: H2C, chunks: [], route: 'effects' },
  {
    name: 'a body',
    method: 'POST',
    headers: { ...H2C, 'content-length': BODY.length },
    chunks: [BODY],
    route: 'query',
  },
  { name: 'a chunked body', method: 'POST', headers: H2C, chunks: ['{"match"', ':{}}'], route: 'query' },
])('an offer of h2c with $name, and the next request', ({ method, headers, chunks, route }) => {
  const body = chunks.join('')

  test('are served by the control port', async ({ box, sinkbox }) => {
    const answers = await sendTwice(`${sinkbox.url}/api/sandboxes/${box.id}/${route}`, { method, headers }, chunks)
    expect(answers).toMatchObject(bothServed('"effects":[]'))
  })

  test('are captured by the capture port', async ({ box }) => {
    expect(await sendTwice(box.webhook.url('/a'), { method, headers }, chunks)).toMatchObject(bothServed('ok'))
    await box.expectCount(webhook({ path: '/a', text: body }), 2)
  })

  test('are captured through the proxy', async ({ box, sinkbox }) => {
    const options = { method, headers, path: 'http://hooks.test/a' }
    expect(await sendTwice(await proxyOf(sinkbox, box), options, chunks)).toMatchObject(bothServed('ok'))
    await box.expectCount(webhook({ path: '/a', text: body }), 2)
  })

  test('are passed on by the proxy without the offer', async ({ box, sinkbox }) => {
    const options = { method, headers, path: await startEagerServer() }
    const { first, next } = await sendTwice(await proxyOf(sinkbox, box), options, chunks)
    expect(first).toMatchObject({ status: 200, text: `echo ${body}` })
    expect(next).toMatchObject({ status: 200, text: `echo ${body}` })
  })
})

test('an offer of another protocol is declined too', async ({ sinkbox }) => {
  const headers = { connection: 'Upgrade', upgrade: 'TLS/1.2' }
  expect(await rawRequest(`${sinkbox.url}/api/health`, { headers })).toMatchObject({ status: 200 })
})

test('an offer does not get past the guard', async ({ sinkbox }) => {
  const headers = { ...H2C, origin: 'https://evil.test' }
  expect(await rawRequest(`${sinkbox.url}/api/sandboxes`, { headers })).toMatchObject({ status: 403 })
})

describe.skipIf(!curlHas('HTTP2')).for([
  { name: 'no body', args: [], route: 'effects' },
  { name: 'a body', args: ['-d', BODY], route: 'query' },
  { name: 'a chunked body', args: ['-d', BODY, '-H', 'Transfer-Encoding: chunked'], route: 'query' },
])('curl --http2 with $name', ({ args, route }) => {
  const ON_ONE_CONNECTION = ['200 in HTTP/1.1 after 1 connects', '200 in HTTP/1.1 after 0 connects']

  async function curlTwice(url: string, ...more: string[]) {
    const report = '\n%{http_code} in HTTP/%{http_version} after %{num_connects} connects\n'
    const output = await outputOf('curl', ['-sS', '--http2', '-w', report, ...args, ...more, url, url])
    return output.split('\n').filter((line) => line.endsWith(' connects'))
  }

  test('can use the API', async ({ box, sinkbox }) => {
    expect(await curlTwice(`${sinkbox.url}/api/sandboxes/${box.id}/${route}`)).toEqual(ON_ONE_CONNECTION)
  })

  test('is captured', async ({ box }) => {
    expect(await curlTwice(box.webhook.url('/a'))).toEqual(ON_ONE_CONNECTION)
    await box.expectCount(webhook({ path: '/a' }), 2)
  })

  test("is captured through the proxy's tunnel", async ({ box, sinkbox }) => {
    const proxy = await proxyOf(sinkbox, box)
    expect(await curlTwice('http://hooks.test/a', '--proxytunnel', '--proxy', proxy)).toEqual(ON_ONE_CONNECTION)
    await box.expectCount(webhook({ path: '/a' }), 2)
  })
})
