import { connect, email, start, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import request from 'supertest'
import { expect } from 'vitest'
import { serve } from '../support/cli.ts'
import { post, sendMail } from '../support/clients.ts'
import { startRelay } from '../support/relay.ts'

const IN_CONTAINER = { host: '0.0.0.0', token: 't', publicSmtpPort: 2525, publicCapturePort: 9026 }

test.for([
  { method: 'get', path: '/api/sandboxes/:id/effects' },
  { method: 'delete', path: '/api/sandboxes/:id' },
  { method: 'get', path: '/metrics' },
])('the capture port does not serve $method $path', async ({ method, path }, { box }) => {
  await sendMail(box)
  await request(box.env.STRIPE_API_BASE)[method](path.replace(':id', box.id)).expect('{"ok":true}')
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

test("a sandbox's env has the public ports", async () => {
  await using server = await start(IN_CONTAINER)
  const box = await server.sandbox()
  expect(box.env).toMatchObject({ SMTP_PORT: '2525', STRIPE_API_BASE: 'http://127.0.0.1:9026' })
})

test('the env for an app in another container has the name that it uses', async () => {
  await using server = await start(IN_CONTAINER)
  const box = await server.sandbox()
  expect(await box.envFor({ host: 'sinkbox' })).toMatchObject({ SMTP_HOST: 'sinkbox' })
})

test("a sandbox's env works behind mapped ports", async () => {
  await using server = await start(IN_CONTAINER)
  const inside = await (await server.sandbox()).envFor({ host: 'sinkbox' })
  const control = await startRelay(new URL(server.url).port)
  const smtp = await startRelay(inside.SMTP_PORT)
  const capture = await startRelay(new URL(inside.WEBHOOK_URL).port)

  await using mapped = await connect(control.url, { token: 't', smtpPort: smtp.port, capturePort: capture.port })
  const outside = await mapped.sandbox()
  await Promise.all([sendMail(outside), post(outside, '/')])
  await outside.expectOnly([email(), webhook()])
})
