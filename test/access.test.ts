import { once } from 'node:events'
import { get } from 'node:http'
import { connect, email, start, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { WebSocket } from 'ws'
import { cli, serve } from './support/cli.ts'
import { post, sendMail } from './support/clients.ts'
import { startRelay } from './support/relay.ts'

const statusOf = async (url, headers) => (await once(get(url, { headers }), 'response'))[0].resume().statusCode

function upgradeOf(url, headers) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/stream`, { headers })
  return once(socket, 'open').then(
    () => void socket.close() ?? 200,
    ({ message }) => Number(/\d{3}/.exec(message)),
  )
}

test.for([
  [{ origin: 'https://evil.test' }, 403],
  [{ origin: 'null' }, 403],
  [{ origin: 'http://127.0.0.1:1' }, 403],
  [{ host: 'evil.test' }, 403],
  [{ host: 'evil.test', origin: 'http://evil.test' }, 403],
  [{ host: 'localhost:9', origin: 'http://localhost:9' }, 200],
])('the API and the websocket answer %j with %i', async ([headers, status], { sinkbox }) => {
  expect([await statusOf(`${sinkbox.url}/api/sandboxes`, headers), await upgradeOf(sinkbox.url, headers)]).toEqual([
    status,
    status,
  ])
})

test('a token guards the API, the websocket, the metrics and the page, and the SDK and CLI send it', async () => {
  await using sinkbox = await start({ token: 's3;cret' })
  const { url } = sinkbox
  for (const headers of [{}, { authorization: 'Bearer wrong' }]) {
    const statuses = await Promise.all(
      ['/api/sandboxes', '/metrics', '/', '/app.js', '/api/health'].map((path) => statusOf(url + path, headers)),
    )
    expect([...statuses, await upgradeOf(url, headers)]).toEqual([401, 401, 401, 401, 200, 401])
  }
  const cookie = (await fetch(`${url}/?token=s3;cret`, { redirect: 'manual' })).headers.get('set-cookie').split(';')[0]
  expect([await statusOf(url, { cookie }), await upgradeOf(url, { cookie })]).toEqual([200, 200])

  await expect((await connect(url)).sandbox()).rejects.toThrow('needs its token')
  const box = await sinkbox.attach()
  await post(box, '/')
  for await (const effect of box) if (effect) break
  expect((await cli(['expect', 'kind:webhook', '--url', url], { env: { SINKBOX_TOKEN: 's3;cret' } })).code).toBe(0)
})

test('the capture port serves nothing of the API', async ({ box }) => {
  await sendMail(box)
  for (const [method, path] of [
    ['GET', `/api/sandboxes/${box.id}/effects`],
    ['DELETE', `/api/sandboxes/${box.id}`],
    ['GET', '/metrics'],
  ]) {
    expect(await (await fetch(box.env.STRIPE_API_BASE + path, { method })).text()).toBe('{"ok":true}')
  }
  await box.expectOnly([email()])
})

test('listening beyond loopback with no token is warned of, in JSON on request', async () => {
  const { child, ended } = await serve(['--host', '0.0.0.0', '--log-format', 'json'])
  child.kill()
  expect(JSON.parse((await ended).stderr)).toMatchObject({
    level: 'warn',
    message: expect.stringContaining('no --token'),
  })
})

test("a sandbox's env is right behind mapped ports, and for an app in another container", async () => {
  await using server = await start({ host: '0.0.0.0', token: 't', publicSmtpPort: 2525, publicCapturePort: 9026 })
  const box = await server.sandbox()
  const inside = await box.envFor({ host: 'sinkbox' })
  expect([box.env.SMTP_PORT, box.env.STRIPE_API_BASE, inside.SMTP_HOST]).toEqual([
    '2525',
    'http://127.0.0.1:9026',
    'sinkbox',
  ])

  const [control, smtp, capture] = await Promise.all(
    [new URL(server.url).port, inside.SMTP_PORT, new URL(inside.WEBHOOK_URL).port].map(startRelay),
  )
  await using mapped = await connect(control.url, { token: 't', smtpPort: smtp.port, capturePort: capture.port })
  const outside = await mapped.sandbox()
  await Promise.all([sendMail(outside), post(outside, '/')])
  await outside.expectOnly([email(), webhook()])
})

test('/metrics counts effects and assertions', async () => {
  await using sinkbox = await start()
  const box = await sinkbox.sandbox()
  await Promise.all([post(box, '/'), post(box, '/')])
  await box.expectNone(email())
  const text = await (await fetch(`${sinkbox.url}/metrics`)).text()
  for (const line of [
    'sinkbox_effects_total{kind="webhook",outcome="accepted"} 2',
    'sinkbox_assertions_total{result="passed"} 1',
    'sinkbox_sandboxes{state="open"} 2',
  ]) {
    expect(text).toContain(`\n${line}\n`)
  }
})
