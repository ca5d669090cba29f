import { text } from 'node:stream/consumers'
import nodemailer from 'nodemailer'
import { email, start } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { createAuthority } from '../../packages/server/src/proxy/certificates.ts'
import { serve } from '../support/cli.ts'
import { sendMail } from '../support/clients.ts'
import { dial, smtpSession } from '../support/sockets.ts'

const message = { from: 'a@shop.test', to: 'ann@example.test', text: 'hi' }

test.for(['PLAIN', 'LOGIN'])('AUTH %s picks the sandbox, whatever the password', async (authMethod, { box }) => {
  await nodemailer
    .createTransport({ ...box.smtp.options, authMethod, auth: { user: box.env.SMTP_USER, pass: 'any' } })
    .sendMail(message)
  await box.expectOne(email())
})

test('offers the usual extensions, and no STARTTLS unless asked', async ({ box }) => {
  const { features } = await smtpSession(box.env)
  for (const feature of ['PIPELINING', '8BITMIME', 'SMTPUTF8', 'AUTH LOGIN PLAIN', 'SIZE 52428800'])
    expect(features).toContain(feature)
  expect(features).not.toContain('STARTTLS')
})

test('takes a whole dialogue in one packet, from a client that then hangs up', async ({ box }) => {
  const mail = (subject) =>
    `MAIL FROM:<a@b.test>\r\nRCPT TO:<c@d.test>\r\nDATA\r\nSubject: ${subject}\r\n\r\nhi\r\n.\r\n`
  const subjects = ['one', 'two', 'three', 'four']
  const socket = await dial(box.env.SMTP_PORT)
  const replies = await text(
    socket.end(`EHLO x\r\nAUTH PLAIN ${btoa(`\0${box.env.SMTP_USER}\0x`)}\r\n${subjects.map(mail).join('')}QUIT\r\n`),
  )
  expect(replies.match(/^250 OK: queued/gm)).toHaveLength(4)
  await box.expectOnly(
    subjects.map((subject) => email({ subject })),
    { ordered: true },
  )
})

test('recipients come from the envelope, not the headers', async ({ box }) => {
  await sendMail(box, {
    to: 'ann@example.test',
    cc: 'Ben@bücher.test',
    envelope: { from: 'bounce@shop.test', to: ['eve@example.test', 'ben@bücher.test'] },
  })
  await box.expectNone(email({ to: 'ann@example.test' }))
  await box.expectOne(email({ to: 'ben@xn--bcher-kva.test' }))
  expect(await box.expectOne(email({ to: 'EVE@example.test' }))).toMatchObject({
    from: 'shop@example.test',
    envelopeFrom: 'bounce@shop.test',
    cc: ['ben@bücher.test'],
    bcc: ['eve@example.test'],
  })
})

test.for(['starttls', 'implicit'])(
  '%s TLS works with a generated certificate, which the client verifies',
  async (smtpTls) => {
    await using sinkbox = await start({ smtpTls })
    const box = await sinkbox.sandbox()
    await sendMail(box)
    await nodemailer.createTransport({ ...box.smtp.options, tls: { ca: box.env.SMTP_TLS_CERT } }).sendMail(message)
    await expect(nodemailer.createTransport(box.env.SMTP_URL).sendMail(message)).rejects.toThrow('unable to verify')
    await box.expectCount(email(), 2)
  },
)

test("TLS works with the user's certificate", async () => {
  const authority = await createAuthority()
  const { cert, key } = await authority.issue(['mail.test'])
  await using sinkbox = await start({ tlsCert: cert, tlsKey: key })
  const box = await sinkbox.sandbox()
  await nodemailer
    .createTransport({ ...box.smtp.options, tls: { ca: authority.cert, servername: 'mail.test' } })
    .sendMail(message)
  await box.expectOne(email())
})

test('a certificate that is none is refused at the start', async () => {
  const { key } = await (await createAuthority()).issue(['mail.test'])
  await expect(start({ tlsCert: 'nonsense', tlsKey: key })).rejects.toThrow('Cannot use that TLS certificate')
})

test('an oversized mail gets a 552, announced or not, and is on record', async () => {
  await using sinkbox = await start({ maxMailBytes: 1000 })
  const box = await sinkbox.sandbox()
  const session = await smtpSession(box.env)
  expect(await session.say('MAIL FROM:<a@b.test> SIZE=1001')).toMatch(/^552/)
  expect(await session.send(`Subject: big\r\n\r\n${'x\r\n'.repeat(100_000)}`)).toMatch(/^552/)
  expect(await session.send('Subject: small\r\n\r\n')).toMatch(/^250/)
  await box.expectOnly([
    email({ outcome: 'refused' }),
    email({ outcome: 'refused', subject: 'big' }),
    email({ subject: 'small' }),
  ])
})

test('a mail that breaks off is logged as refused', async ({ box }) => {
  const session = await smtpSession(box.env)
  await session.begin()
  session.socket.end('Subject: half\r\n\r\nWe refunded')
  await box.expectOnly([email({ outcome: 'refused', subject: 'half', error: /closed before the end/ })])
})

test.for(['implicit', 'starttls'])('serve stops cleanly after a client refused its %s certificate', async (mode) => {
  const { child, ended, smtpPort, url } = await serve(['--smtp-tls', mode])
  const mailer = nodemailer.createTransport({ host: '127.0.0.1', port: smtpPort, secure: mode === 'implicit' })
  await expect(mailer.sendMail({ from: 'a@shop.test', to: 'ann@example.test' })).rejects.toThrow('certificate')
  const stalled = await dial(smtpPort)
  await new Promise((sent) => stalled.write('\x16\x03', sent))
  await fetch(`${url}/api/health`)
  child.kill()
  expect((await ended).code).toBe(0)
})
