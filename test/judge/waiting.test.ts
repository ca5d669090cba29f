import { setTimeout as sleep } from 'node:timers/promises'
import { email, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { NOW, post, sendMail } from '../support/clients.ts'
import { dial, openRequest, smtpSession } from '../support/sockets.ts'

// Longer than a test may run: a verdict that waited this out would time the test out.
const FOREVER = { timeoutMs: 600_000 }

describe('the server waits', () => {
  test('for an effect that is still to come', async ({ box }) => {
    const [mail] = await Promise.all([box.expectOne(email(), FOREVER), sleep(100).then(() => sendMail(box))])
    expect(mail.seq).toBe(1)
  })

  test('only until there are too many, or something is left over', async ({ box }) => {
    await Promise.all([post(box, '/a'), post(box, '/a')])
    await expect(box.expectOne(webhook(), FOREVER)).rejects.toThrow('found 2')
    await expect(box.expectOnly([email()], FOREVER)).rejects.toThrow('left over')
  })

  test('no longer than the test runner would', async ({ sinkbox }) => {
    const box = await sinkbox.sandbox({ deadline: Date.now() + 600 })
    const late = sleep(2000).then(() => post(box, '/late'))
    await expect(box.expectOne(webhook())).rejects.toThrow('found 0')
    await late
  })
})

describe('a verdict lets requests in flight finish', () => {
  test('an HTTP body that is half sent', async ({ box }) => {
    const { socket } = await openRequest(box, ['Content-Length: 4'])
    socket.write('ha')
    sleep(400).then(() => socket.write('lf'))
    await expect(box.expectNone(webhook())).rejects.toThrow('found 1')
  })

  test('a mail that is half sent', async ({ box }) => {
    await sendMail(box)
    const session = await smtpSession(box.env)
    await session.begin()
    session.socket.write('Subject: again\r\n')
    sleep(400).then(() => session.socket.write('\r\nhello\r\n.\r\n'))
    await expect(box.expectOne(email())).rejects.toThrow('found 2')
  })

  test('a mail whose client is still saying hello', async ({ box }) => {
    const session = await smtpSession(box.env, { login: false })
    const sent = sleep(30).then(async () => {
      await session.say(`AUTH PLAIN ${btoa(`\0${box.env.SMTP_USER}\0x`)}`)
      await session.send('Subject: hi\r\n\r\n')
    })
    await expect(box.expectNone(email())).rejects.toThrow('found 1')
    await sent
  })

  test('one that never finishes fails the verdict', async ({ box }) => {
    const { socket } = await openRequest(box, ['Content-Length: 4'])
    await expect(box.expectNone(webhook(), NOW)).rejects.toThrow('1 request had begun and not finished')
    socket.destroy()
  })

  test("idle connections and another sandbox's requests are not waited for", async ({ box, sinkbox }) => {
    const other = await sinkbox.sandbox()
    await openRequest(other, ['Content-Length: 4'])
    await dial(new URL(box.env.WEBHOOK_URL).port)
    await smtpSession(box.env)
    await (await smtpSession(box.env)).send('Subject: pooled\r\n\r\n')
    await box.expectOnly([email()], FOREVER)
  })
})

describe('quietMs', () => {
  test('catches a duplicate from a background queue', async ({ box }) => {
    await post(box, '/job')
    sleep(300).then(() => post(box, '/job'))
    await expect(box.expectOne(webhook(), { quietMs: 10_000 })).rejects.toThrow('found 2')
  })

  test('starts again at each effect, and fails if silence never comes', async ({ box }) => {
    let running = true
    const chatter = (async () => {
      for (let sent = 0; running && sent < 500; sent++) await post(box, '/noise').then(() => sleep(20))
    })()
    await expect(box.expectNone(email(), { quietMs: 1000, timeoutMs: 100 })).rejects.toThrow('never quiet for 1000 ms')
    running = false
    await chatter
    await box.expectNone(email(), { quietMs: 50 })
  })
})
