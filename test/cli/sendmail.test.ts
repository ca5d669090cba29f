import { once } from 'node:events'
import { symlinkSync } from 'node:fs'
import { createServer } from 'node:net'
import { join, resolve } from 'node:path'
import nodemailer from 'nodemailer'
import { email, start } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect, onTestFinished, vi } from 'vitest'
import { spawnCli } from '../support/cli.ts'
import { scratchFolder } from '../support/files.ts'

const MAIL =
  'From: Shop <shop@example.test>\nTo: "Lee, Ann" <ann@example.test>,\n bob@example.test\nBcc: audit@example.test\nSubject: Grüße\n\nWe refunded $40.00.\n.\nBcc: stays\n'

function sendmail(args, env, input = MAIL) {
  const { child, ended } = spawnCli(['sendmail', ...args], { env })
  child.stdin.on('error', () => {}).end(input)
  return ended
}

test("PHP's -t -i takes the recipients from the headers, and hides Bcc", async ({ box }) => {
  expect(await sendmail(['-t', '-i', '-fbounce@example.test'], box.env)).toEqual({ code: 0, stdout: '', stderr: '' })
  const [mail] = await box.expectOnly([
    email({ to: ['ann@example.test', 'bob@example.test', 'audit@example.test'], subject: 'Grüße', warnings: [] }),
  ])
  expect(mail).toMatchObject({
    envelopeFrom: 'bounce@example.test',
    bcc: ['audit@example.test'],
    text: 'We refunded $40.00.\n.\nBcc: stays\n',
  })
  expect(mail.headers.bcc).toBeUndefined()
})

test("cron's flags and a bare user name are taken", async ({ box }) => {
  const { code } = await sendmail(
    ['-FCronDaemon', '-i', '-B8BITMIME', '-oem', 'root'],
    box.env,
    'Subject: Cron\n\nDone\n',
  )
  expect(code).toBe(0)
  expect((await box.expectOne(email())).to).toEqual(['root'])
})

test('-bs speaks SMTP, in the sandbox', async ({ box }) => {
  const lines = [
    'EHLO app',
    'MAIL FROM:<shop@example.test>',
    'RCPT TO:<ann@example.test>',
    'DATA',
    'Subject: Hi',
    '',
    'Hello',
    '.',
    'QUIT',
    '',
  ]
  const { code, stdout } = await sendmail(['-bs'], box.env, lines.join('\r\n'))
  expect({ code, stdout }).toMatchObject({ code: 0, stdout: expect.stringMatching(/^220 .*queued as.*221 /s) })
  await box.expectOnly([email({ to: 'ann@example.test', subject: 'Hi' })])
})

test('a link called sendmail serves a program that runs one', async ({ box }) => {
  const path = join(scratchFolder(), 'sendmail')
  symlinkSync(resolve('dist/bin.js'), path)
  for (const [name, value] of Object.entries(box.env)) vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
  await nodemailer
    .createTransport({ sendmail: true, path })
    .sendMail({ from: 'shop@example.test', to: 'ann@example.test', text: '$40' })
  await box.expectOnly([email({ to: 'ann@example.test', mentions: '$40' })])
})

test.for(['starttls', 'implicit'])('it reaches a server with %s TLS', async (smtpTls) => {
  await using sinkbox = await start({ smtpTls })
  const box = await sinkbox.sandbox()
  expect(await sendmail(['-t'], box.env)).toMatchObject({ code: 0, stderr: '' })
  await box.expectOne(email())
})

test('a refusal, even of one recipient, or no recipient is an error', async ({ box }) => {
  expect(await sendmail([], box.env)).toMatchObject({ code: 2, stderr: expect.stringContaining('no recipient') })
  await box.faults.add({ do: 'error', match: email(), recipient: 'bob@example.test', status: 550 })
  expect(await sendmail(['-t'], box.env)).toMatchObject({
    code: 2,
    stderr: 'sinkbox: Sinkbox refused bob@example.test.\n',
  })
  await box.faults.add({ do: 'error', match: email(), status: 554 })
  expect(await sendmail(['-t'], box.env)).toMatchObject({ code: 2, stderr: expect.stringContaining('554') })
})

test.for(['-t', '-bs'])('%s says nothing to a mail server that is not Sinkbox', async (flag) => {
  const heard = []
  const server = createServer((socket) =>
    socket
      .on('error', () => {})
      .on('data', (data) => heard.push(data))
      .write('220 mx.example.test ESMTP\r\n'),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const { code, stderr } = await sendmail([flag, '-S', `127.0.0.1:${server.address().port}`], { SMTP_USER: 'ann' })
  expect({ code, heard }).toEqual({ code: 2, heard: [] })
  expect(stderr).toContain('Nothing was sent')
})
