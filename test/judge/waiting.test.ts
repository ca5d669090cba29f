import { setTimeout as sleep } from 'node:timers/promises'
import { email, refund, start, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { api, failureOf, NOW, ORDER, post, sendMail, stripeOf } from '../support/clients.ts'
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

describe('an upper bound is checked again at the close', () => {
  const bounds = {
    expectOne: (box) => box.expectOne(email()),
    expectNone: (box) => box.expectNone(email({ subject: 'Again' })),
    expectCount: (box) => box.expectCount(email(), { max: 1 }),
    expectOnly: (box) => box.expectOnly([email()]),
  }
  test.for(Object.keys(bounds))('%s', async (name, { box }) => {
    await sendMail(box)
    await bounds[name](box)
    await sendMail(box, { subject: 'Again' })
    const error = await failureOf(box.close())
    expect(error.message).toContain('An assertion passed, but a later effect broke it.')
    expect(error.stack).toMatch(new RegExp(`\\n    at .*${name} .*waiting.test.ts`))
  })

  test('unless a later assertion with the same matcher replaced it', async ({ box }) => {
    await box.expectNone(email({ to: 'ann@example.test', subject: 'Your refund' }))
    await sendMail(box)
    await box.expectOne(email({ subject: 'Your refund', to: 'ann@example.test' }))
    await expect(box.close()).resolves.toBeUndefined()
  })

  test('even after a failed assertion, or one with another matcher', async ({ box }) => {
    await box.expectNone(email())
    await sendMail(box)
    await failureOf(box.expectCount(email(), 2, NOW))
    await box.expectOne(email({ to: 'ann@example.test' }))
    await expect(box.close()).rejects.toThrow('Expected no email, found 1.')
  })

  test('"at least" retires a bound only when it accepts more than that bound did', async ({ box }) => {
    await box.expectNone(email())
    await sendMail(box)
    await box.expectCount(email(), { min: 1 })
    await box.step('stricter')
    await sendMail(box)
    await box.expectOne(email())
    await box.expectCount(email(), { min: 1 })
    await sendMail(box)
    await expect(box.close()).rejects.toThrow('found 2')
  })

  test('a step ends the bounds and starts a new window', async ({ box }) => {
    await sendMail(box)
    await box.expectOnly([email()])
    await box.step('reminder')
    await expect(box.expectOne(email(), NOW)).rejects.toThrow('Only effects since step "reminder" count.')
    await sendMail(box)
    expect(await box.expectOne(email())).toMatchObject({ seq: 2, step: 'reminder' })
  })

  test('a step does not forgive a bound that is already broken', async ({ box }) => {
    await box.expectNone(email())
    await sendMail(box)
    await expect(box.step('next')).rejects.toThrow('Expected no email, found 1.')
  })

  test('closing the server closes a forgotten sandbox', async () => {
    const sinkbox = await start()
    const box = await sinkbox.sandbox()
    await box.expectNone(webhook())
    await post(box, '/late')
    await expect(sinkbox.close()).rejects.toThrow('Expected no webhook, found 1.')
  })

  test('an assertion that was never awaited fails the close', async ({ box }) => {
    box.expectOne(email(), { timeoutMs: 100 }).catch(() => {})
    await expect(box.close()).rejects.toThrow('found 0')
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

describe('nothing passes vacuously', () => {
  test('an unknown field is an error', async ({ box }) => {
    await expect(box.expectNone(email({ subjet: 'x' }))).rejects.toThrow(
      'Unknown email field "subjet". Did you mean "subject"?',
    )
  })

  test('an unknown option is an error', async ({ box }) => {
    await expect(box.expectOnly([], { orderd: true })).rejects.toThrow('Did you mean "ordered"?')
  })

  test('an unknown sandbox is an error', async ({ sinkbox }) => {
    const answer = await api(sinkbox, 'POST', '/api/sandboxes/sb_nope/expect', { match: {}, count: 0 })
    expect(answer).toMatchObject({ status: 404, body: { detail: expect.stringContaining('sb_nope') } })
  })

  test('a value that JSON would drop is an error', async ({ box }) => {
    expect(() => email(undefined)).toThrow('takes an object')
    expect(() => email({ to: undefined })).toThrow('email.to is undefined')
    expect(() => webhook({ json: { total: Number.NaN } })).toThrow('webhook.json.total is NaN')
    await expect(box.expectOne({ kind: 'email', to: Promise.resolve('a@b.test') })).rejects.toThrow(
      'matcher.to is a Promise',
    )
    await expect(box.expectCount(email(), undefined)).rejects.toThrow('count is undefined')
    await expect(box.expectCount(email(), { min: 0 })).rejects.toThrow('Any number of effects would pass')
    await expect(box.effects(undefined)).rejects.toThrow('matcher is undefined')
  })

  test('a sink that is not running is an error', async () => {
    await using sinkbox = await start({ sinks: ['mail'] })
    const box = await sinkbox.sandbox()
    await expect(box.expectNone(refund())).rejects.toThrow('runs no sink that captures "refund"')
    await expect(box.seed(ORDER)).rejects.toThrow('Unknown field "payments"')
    expect(() => box.stripe.args).toThrow('runs no sink that gives STRIPE_API_BASE')
  })

  test('a limit in dollars does not wave euros through', async ({ box }) => {
    await box.seed({ payments: [{ id: 'pi_1', amount: '€5,000.00' }] })
    await stripeOf(box).refunds.create({ payment_intent: 'pi_1' })
    await expect(box.expectNone(refund({ amount: { gt: '$100' } }))).rejects.toThrow('Add a "currency" clause')
    await box.expectNone(refund({ amount: { gt: '$100' }, currency: 'usd' }))
  })

  test('a sandbox that lost an effect fails every assertion', async () => {
    const warnings = []
    await using sinkbox = await start({ maxEffects: 1, onWarning: (warning) => warnings.push(warning) })
    const box = await sinkbox.sandbox()
    await post(box, '/kept')
    await expect(sendMail(box)).rejects.toMatchObject({ responseCode: 451 })

    await expect(box.expectNone(email())).rejects.toThrow('lost 1 effect')
    await expect(box.expectOne(webhook())).rejects.toThrow('lost 1 effect')
    await expect(box.close()).rejects.toThrow('lost 1 effect')
    await expect.poll(() => warnings).toEqual([expect.stringContaining('is full, at 1 effects')])
  })

  test('traffic to a closed sandbox is refused and reported', async () => {
    const warnings = []
    await using sinkbox = await start({ onWarning: (warning) => warnings.push(warning) })
    const box = await sinkbox.sandbox({ name: 'checkout' })
    await box.close()

    await expect(sendMail(box)).rejects.toMatchObject({ responseCode: 550 })
    await expect
      .poll(() => warnings)
      .toEqual([expect.stringMatching(/Refused #1 email "Your refund" in sandbox .*"checkout".*closed/)])
    const again = await api(sinkbox, 'POST', `/api/sandboxes/${box.id}/close`)
    expect(again.body).toMatchObject({
      pass: false,
      message: expect.stringContaining('1 request came after the close'),
    })
  })

  test('traffic to a deleted sandbox is refused, and on record in default', async () => {
    await using sinkbox = await start({ onWarning() {} })
    const box = await sinkbox.sandbox()
    await box.close()

    await api(sinkbox, 'DELETE', `/api/sandboxes/${box.id}`)
    expect((await post(box, '/late')).status).toBe(410)
    await (await sinkbox.attach()).expectOnly([webhook({ outcome: 'refused', error: /no longer exists/ })])
  })
})
