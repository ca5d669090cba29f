import { email, start, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { failureOf, NOW, post, sendMail } from '../support/clients.ts'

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
    expect(error.stack).toMatch(new RegExp(`\\n    at .*${name} .*standing-bounds.test.ts`))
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

test('a count since the start takes in earlier steps, and stands as a bound of its own', async ({ sinkbox }) => {
  const box = await sinkbox.sandbox()
  await sendMail(box)
  await box.step('later')
  await box.expectNone(email())
  await box.expectOne(email(), { since: 'start' })
  await expect(box.expectNone(email(), { since: 'start' })).rejects.toThrow('found 1')
  await sendMail(box)
  await expect(box.close()).rejects.toThrow('a later effect broke it')
})
