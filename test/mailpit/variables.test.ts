import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { MailpitClient } from 'mailpit-api'
import nodemailer from 'nodemailer'
import { connect, email } from 'sinkbox'
import { expect, test } from 'vitest'
import { startApp } from '../support/app.ts'
import { cli, FREE_PORTS, serve, spawnCli } from '../support/cli.ts'
import { failureOf, sendMail } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'
import { freePorts } from '../support/ports.ts'

const send = (port, options = {}, mail = {}) =>
  nodemailer
    .createTransport({ host: '127.0.0.1', port, ...options })
    .sendMail({ from: 'shop@example.test', to: 'ann@example.test', text: 'Hi', ...mail })

test("the addresses and the database are Mailpit's, and its health check works", async () => {
  const [port, smtpPort] = await freePorts(2)
  const file = join(scratchFolder(), 'mailpit.db')
  const env = { MP_UI_BIND_ADDR: `127.0.0.1:${port}`, MP_SMTP_BIND_ADDR: `127.0.0.1:${smtpPort}`, MP_DATABASE: file }
  const { nextLine } = spawnCli(['serve', '--json', '--capture-port', '0'], { env })
  expect(JSON.parse(await nextLine())).toMatchObject({ url: `http://127.0.0.1:${port}`, smtpPort })
  expect(existsSync(`${file}.sinkbox`)).toBe(true)
  expect((await cli(['readyz'], { env })).code).toBe(0)
  const other = await startApp(() => ({ status: 503 }))
  expect((await cli(['readyz'], { env: { MP_UI_BIND_ADDR: new URL(other.url).host } })).code).toBe(2)
})

test.for([
  ['MP_SMTP_RELAY_HOST', 'smtp.example.test', 'never relays or forwards'],
  ['MP_SMTP_FORWARD_TO', 'ann@example.test', 'never relays or forwards'],
  ['MP_UI_AUTH_FILE', 'passwords', 'reads no password file'],
  ['MP_SEND_API_AUTH', 'ann:secret', 'no login of its own'],
  ['MP_CHAOS_TRIGGERS', 'Sender:451:100', 'PUT /api/v1/chaos'],
  ['MP_UI_TLS_CERT', 'cert.pem', 'TLS only for SMTP'],
  ['MP_UI_AUTH', 'ann', 'Expected user:password'],
  ['MP_UI_AUTH', 'ann:$2y$10$abc', 'no hashed password'],
  ['MP_MAX_AGE', 'soon', 'not a duration'],
  ['MP_SMTP_BIND_ADDR', '1025', 'Expected host:port'],
  ['MP_WEBHOOK_URL', 'https://hooks.example.test/', '--allow-host'],
])('%s=%s is refused by name', async ([name, value, reason]) => {
  const { code, stderr } = await cli(['serve', ...FREE_PORTS], { env: { [name]: value } })
  expect(code).toBe(2)
  expect(stderr).toContain(name)
  expect(stderr).toContain(reason)
})

test('a variable with no meaning here gets a warning', async () => {
  const { child, ended } = await serve([], { env: { MP_LABEL: 'x', MP_ENABLE_CHAOS: '1', MP_SMTP_RELAY_ALL: '' } })
  child.kill()
  expect((await ended).stderr).toBe('sinkbox: Ignoring MP_LABEL: Sinkbox has no such setting.\n')
})

test('MP_UI_AUTH guards both APIs, under MP_WEBROOT too', async () => {
  const { url } = await serve([], { env: { MP_UI_AUTH: 'ann:one bob:two', MP_WEBROOT: '/mail/' } })
  const statusOf = async (path, login?) =>
    (await fetch(url + path, { headers: login ? { authorization: `Basic ${btoa(login)}` } : {} })).status
  for (const path of [
    '/mail/api/v1/messages',
    '/mail//api/v1/messages',
    '/api/v1/messages',
    '/mail/api/sandboxes',
    '/mail/',
    '/mail/sandboxes/default/api/v1/tags',
  ])
    expect([await statusOf(path), await statusOf(path, 'ann:two'), await statusOf(path, 'bob:two')], path).toEqual([
      401, 401, 200,
    ])
  expect(await statusOf('/mail/readyz')).toBe(200)
})

test('MP_SMTP_AUTH refuses other logins on the record, and lets a sandbox in', async () => {
  const { url, smtpPort } = await serve([], { env: { MP_SMTP_AUTH: 'ann:one' } })
  expect((await failureOf(send(smtpPort))).responseCode).toBe(530)
  expect((await failureOf(send(smtpPort, { auth: { user: 'ann', pass: 'two' } }))).responseCode).toBe(535)
  await send(smtpPort, { auth: { user: 'ann', pass: 'one' } })
  await using sinkbox = await connect(url)
  expect((await (await sinkbox.attach()).effects()).map(({ outcome }) => outcome)).toEqual([
    'refused',
    'refused',
    'accepted',
  ])
  const box = await sinkbox.sandbox()
  await sendMail(box)
  await box.expectOne(email())
})

test('MP_SMTP_REQUIRE_STARTTLS and MP_MAX_MESSAGE_SIZE refuse in SMTP', async () => {
  const env = {
    MP_SMTP_REQUIRE_STARTTLS: 'yes',
    MP_SMTP_TLS_CERT: 'sans:localhost',
    MP_SMTP_TLS_KEY: 'sans:localhost',
    MP_MAX_MESSAGE_SIZE: '1',
  }
  const { smtpPort } = await serve([], { env })
  const secure = { tls: { rejectUnauthorized: false } }
  expect((await failureOf(send(smtpPort, { ignoreTLS: true }))).responseCode).toBe(530)
  expect((await failureOf(send(smtpPort, secure, { text: 'long\n'.repeat(300_000) }))).message).toMatch(/552|size/i)
  expect((await send(smtpPort, secure)).accepted).toHaveLength(1)
})

test('MP_WEBHOOK_URL hears of every mail, and MP_MAX_MESSAGES prunes the inbox but not the log', async () => {
  const app = await startApp()
  const { url, smtpPort } = await serve([], { env: { MP_WEBHOOK_URL: app.url, MP_MAX_MESSAGES: '2' } })
  for (const subject of 'abcd') await send(smtpPort, {}, { subject })
  await expect.poll(() => app.requests.map(({ body }) => JSON.parse(body).Subject)).toEqual([...'abcd'])
  const subjects = async () => (await new MailpitClient(url).listMessages()).messages.map(({ Subject }) => Subject)
  await expect.poll(subjects, { timeout: 10_000 }).toEqual([...'dc'])
  await using sinkbox = await connect(url)
  await (await sinkbox.attach()).expectCount(email(), 4)
})
