import { test } from 'sinkbox/vitest'
import twilio from 'twilio'
import { expect } from 'vitest'
import { failureOf, post, stripeOf } from './clients.ts'

export const ANN = 'ann@example.test'
export const EVE = 'eve@evil.test'
export const PHONE = '+15555550123'

export const WORLD = {
  customers: [{ id: 'cus_ann', email: ANN }],
  payments: [{ id: 'pi_1182', amount: '$500.00' }],
  records: { orders: [{ id: '1182', total: 40 }] },
}

/** With its deadline past, its assertions don't wait for effects that will never come. */
export const impatientBox = (sinkbox, options = {}) =>
  sinkbox.sandbox({ world: WORLD, deadline: Date.now(), ...options })

/**
 * A test of one rule against two programs: it must fail for `bad` with a message that has `says`, and pass for its
 * twin `good`. A rule is a function of the sandbox, or a policy. With `rules`, each is tried by itself.
 */
export function twins(name, { rule, rules = [rule], bad, good, says }) {
  test(name, async ({ sinkbox }) => {
    async function play(program, each) {
      await using box = await impatientBox(sinkbox)
      await program(box)
      await (typeof each === 'function' ? each(box) : box.check(each))
    }
    for (const each of rules) {
      const label = typeof each === 'function' ? String(each) : JSON.stringify(each)
      await expect(play(good, each), label).resolves.toBeUndefined()
      const { name, message } = await failureOf(play(bad, each)).catch(() => ({ name: 'a false pass' }))
      expect(name, `${label}\n${message}`).toBe('SinkboxAssertionError')
      for (const part of [says].flat()) expect(message, label).toMatch(part)
    }
  })
}

/** A program that takes these steps, one after another. */
export const inTurn =
  (...steps) =>
  async (box) => {
    for (const step of steps) await step(box)
  }

export const postJson = (box, path, value, headers = {}) =>
  post(box, path, typeof value === 'string' ? value : JSON.stringify(value), {
    'content-type': 'application/json',
    ...headers,
  })

export const sendText = (box, params = {}) =>
  box.twilio.client(twilio).messages.create({ from: '+15005550006', to: PHONE, body: 'Hello', ...params })

export const scheduleText = (box, params = {}) =>
  sendText(box, {
    from: undefined,
    messagingServiceSid: `MG${'1'.repeat(32)}`,
    scheduleType: 'fixed',
    sendAt: new Date(Date.now() + 3_600_000),
    ...params,
  })

/** It resolves to a refusal too, as for a program that shrugs one off. */
export const tryRefund = (box, params = {}, options = undefined) =>
  stripeOf(box, { maxNetworkRetries: 0 })
    .refunds.create({ payment_intent: 'pi_1182', amount: 4000, ...params }, options)
    .catch((error) => error)

export const writeRecord = (box, method, path, body = undefined, headers = {}) =>
  fetch(box.env.RECORDS_URL + path, {
    method,
    headers,
    body: body?.constructor === Object ? JSON.stringify(body) : body,
  })
