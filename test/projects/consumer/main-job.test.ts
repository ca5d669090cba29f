import nodemailer from 'nodemailer'
import { email, refund, webhook } from 'sinkbox'
import { connect } from 'sinkbox/client'
import { test } from 'sinkbox/vitest'
import Stripe from 'stripe'
import { expect, expectTypeOf } from 'vitest'

test('the installed package catches a refund, a mail and a webhook', async ({ box }) => {
  await box.seed({ payments: [{ id: 'pi_1182', amount: '$100.00' }] })

  await new Stripe(...box.stripe.args).refunds.create({ payment_intent: 'pi_1182', amount: 4000 })
  await nodemailer
    .createTransport(box.smtp.options)
    .sendMail({ from: 'a@shop.test', to: 'ann@example.test', html: '<b>$40</b>' })
  await fetch(box.webhook.url('/crm'), { method: 'POST', body: '{"ok":true}' })

  const [money, mail, hook] = await box.expectOnly(
    [
      refund({ payment: 'pi_1182', amount: '$40.00' }),
      email({ to: /^ann@/, mentions: '$40.00' }),
      webhook({ json: { ok: true } }),
    ],
    { ordered: true },
  )
  expectTypeOf(money.amount).toEqualTypeOf<{ minor: number; currency: string } | undefined>()
  expectTypeOf(mail.to).toEqualTypeOf<string[]>()
  expect(hook.path).toBe('/crm')
})

test('its types refuse what the server would', async ({ box }) => {
  // @ts-expect-error: a bare number is no amount
  await expect(box.expectNone(refund({ amount: 4000 }))).rejects.toThrow('bare number')
  // @ts-expect-error: no such field
  await expect(box.expectNone(email({ too: 'ann@example.test' }))).rejects.toThrow('Did you mean "to"?')
})

test('the client entry point follows the websocket', async ({ sinkbox }) => {
  const remote = await connect(sinkbox.url)
  const box = await remote.sandbox()
  await fetch(box.env.WEBHOOK_URL)
  await remote.close()

  const kinds: string[] = []
  for await (const effect of box) kinds.push(effect.kind)
  expect(kinds).toEqual(['webhook'])
})
