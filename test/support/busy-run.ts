import { refund } from 'sinkbox'
import Stripe from 'stripe'
import twilio from 'twilio'
import { startApp } from './app.ts'
import { ORDER, post, sendMail, stripeOf } from './clients.ts'

export const world = { ...ORDER, records: { orders: [{ id: '1182', status: 'paid' }] } }

/** A run that touches every sink, with all that differs between runs: ids, keys, ports, times, boundaries. */
export async function busyRun(box) {
  const app = await startApp()
  const stripe = stripeOf(box)
  const client = box.twilio.client(twilio)
  await stripe.webhookEndpoints.create({ url: app.url, enabled_events: ['charge.refunded'] })
  await box.faults.happenedButFailed(refund())
  const refunder = new Stripe(...(await box.stripe.restrictedKey('bot', ['refunds:write'])).args)
  const refundOrder = () =>
    refunder.refunds.create({ payment_intent: 'pi_1182', amount: 4000 }, { idempotencyKey: box.id })
  await refundOrder().catch(() => {})
  await box.step('retry')
  const { id } = await refundOrder()
  await refunder.customers.create().catch(() => {})
  await sendMail(box, { html: `<p>Refund ${id} of $40.00</p>`, attachments: [{ filename: 'a.txt', content: 'a' }] })
  const sendAt = new Date(Date.now() + 3_600_000)
  await client.messages.create({
    messagingServiceSid: `MG${'1'.repeat(32)}`,
    to: '+15555550123',
    body: 'Later',
    scheduleType: 'fixed',
    sendAt,
  })
  await client.verify.v2.services(`VA${'1'.repeat(32)}`).verifications.create({ to: '+15555550123', channel: 'sms' })
  await post(box, '/crm?a=1', JSON.stringify({ id: crypto.randomUUID(), at: new Date(), self: box.env.WEBHOOK_URL }))
  await fetch(`${box.env.RECORDS_URL}/orders/1182`, { method: 'DELETE' })
  await box.clock.advance('25h')
  await refundOrder()
  await box.close()
  return id
}
