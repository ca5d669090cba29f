import { email, sms, start } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import twilio from 'twilio'
import { expect } from 'vitest'
import { failureOf, NOW, sendMail } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'
import { LETTER, MAILERS, resendOf } from '../support/mailers.ts'
import { test as claims } from '../support/running-app.ts'
import { dotStuffed, smtpSession } from '../support/sockets.ts'

const mailFrom = (app, to) =>
  sendMail({ smtp: { options: { host: app.env.SMTP_HOST, port: Number(app.env.SMTP_PORT) } } }, { to })
const outcomes = async (box) => (await box.effects()).map(({ outcome }) => outcome)

claims('mail and texts find the sandbox that claimed their recipient', async ({ app, a, b }) => {
  await mailFrom(app, a.address('ann').toUpperCase())
  for (const { send } of Object.values(MAILERS)) await send(app, { ...LETTER, to: `Bob <${b.address()}>` })
  await app.twilio.client(twilio).messages.create({ from: '+15005550006', to: a.phoneNumber(3), body: 'Hi' })

  await a.expectOnly([email({ to: a.address('ann') }), sms({ to: a.phoneNumber(3) })])
  await b.expectOnly(Object.keys(MAILERS).map((provider) => email({ to: b.address(), provider })))
  await app.expectOnly([])
})

claims('a Verify code is sent and checked in the sandbox of its number', async ({ app, a }) => {
  const service = app.twilio.client(twilio).verify.v2.services(`VA${'1'.repeat(32)}`)
  const to = a.phoneNumber()
  await service.verifications.create({ to, channel: 'sms' })
  const [code] = (await a.expectOne(sms({ to }))).codes
  expect((await service.verificationChecks.create({ to, code })).status).toBe('approved')
})

claims('a mail to two sandboxes is whole in both, and in default only if it names another', async ({ app, a, b }) => {
  const both = [a.address(), b.address()]
  await mailFrom(app, both)
  for (const box of [a, b]) expect((await box.expectOne(email())).to).toEqual(both)
  expect(await outcomes(app)).toEqual([])
  await a.step('next')
  await mailFrom(app, [a.address(), 'stranger@example.test'])
  expect(await outcomes(app)).toEqual(['accepted'])
  expect(await outcomes(a)).toEqual(['accepted', 'accepted'])
})

claims("a sender's own sandbox sees all that it sent", async ({ a, b }) => {
  await sendMail(a, { to: b.address() })
  for (const box of [a, b]) await box.expectOnly([email({ to: b.address() })])
})

claims('each mail of a batch goes to its own sandbox, and a retry is a replay in all', async ({ app, a, b }) => {
  const batch = [a, b].map((box) => ({ ...LETTER, to: box.address() }))
  for (const _ of [1, 2]) expect((await resendOf(app).batch.send(batch, { idempotencyKey: 'k' })).error).toBeNull()
  for (const box of [a, b]) {
    await box.expectOnly([email({ to: box.address() })])
    expect(await outcomes(box)).toEqual(['accepted', 'replayed'])
  }
})

claims("a sandbox's fault strikes its own recipients alone", async ({ app, a, b }) => {
  await a.faults.failed(email(), { times: 2 })
  await mailFrom(app, b.address())
  await failureOf(mailFrom(app, a.address()))
  await failureOf(mailFrom(app, [a.address(), b.address()]))
  expect(await outcomes(a)).toEqual(['faulted', 'faulted'])
  expect(await outcomes(b)).toEqual(['accepted', 'faulted'])
})

claims('a closed sandbox refuses its mail, and does not stop that of an open one', async ({ app, a, b }) => {
  await a.close()
  await failureOf(mailFrom(app, a.address()))
  await mailFrom(app, [a.address(), b.address()])
  await b.expectOne(email())
})

claims('a verdict waits for a mail to its address that is half sent', async ({ app, a }) => {
  const session = await smtpSession(app.env, { login: false })
  await session.begin([a.address()])
  const verdict = failureOf(a.expectNone(email()))
  await a.effects()
  session.socket.write(dotStuffed('Subject: Late\r\n\r\nHi'))
  expect((await verdict).message).toContain('found 1')
})

claims('no two sandboxes share a number', async ({ server }) => {
  const boxes = await Promise.all(Array.from({ length: 200 }, () => server.sandbox()))
  expect(new Set(boxes.flatMap((box) => [box.phoneNumber(0), box.phoneNumber(9)])).size).toBe(400)
})

claims('a bad name for an address, or index for a number, is an error', async ({ a }) => {
  expect(() => a.address('ann@example.test')).toThrow('before the "@"')
  expect(() => a.phoneNumber(10)).toThrow('0 to 9')
})

claims('an address that got no mail meets no expectation', async ({ a }) => {
  expect((await failureOf(a.expectOne(email({ to: a.address() }), NOW))).message).toContain('found 0')
})

test('claims outlive a restart', async () => {
  const data = scratchFolder()
  const first = await start({ data })
  const { id, claims } = await (await fetch(`${first.url}/api/sandboxes`, { method: 'POST' })).json()
  await first.close()

  await using second = await start({ data })
  const app = await second.attach()
  const box = await second.attach(id)
  await mailFrom(app, `ann@${claims.domain}`)
  await app.twilio.client(twilio).messages.create({ from: '+15005550006', to: claims.phoneNumbers[0], body: 'Hi' })
  await box.expectOnly([email(), sms()])
})
