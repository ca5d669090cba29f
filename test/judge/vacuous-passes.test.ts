import { email, refund, start, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { api, ORDER, post, sendMail, stripeOf } from '../support/clients.ts'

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
