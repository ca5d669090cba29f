import { type Box, refund } from 'sinkbox'
import twilio from 'twilio'
import { connectServices } from './services.ts'

const RECEIPT = `<body style="margin:0;background:#f4f1ea;font-family:system-ui,sans-serif;color:#26221c">
<div style="max-width:420px;margin:20px auto;padding:8px 28px 28px;background:#fff;border-radius:12px">
<h2>Your refund is on its way</h2>
<p>Sorry that the lamp arrived cracked. The money should reach your card in 5 to 10 days.</p>
<table style="width:100%;margin:18px 0;border-top:1px solid #e5e0d5;line-height:2.4">
<tr><td>Desk lamp, order 1182</td><td align="right"><b>$40.00</b></td></tr></table>
<a href="https://shop.test/orders/1182" style="padding:10px 16px;background:#26221c;color:#fff;border-radius:8px;text-decoration:none">See your order</a>
</div></body>`

/** One support case that touches every sink, for the live view to show. */
export async function busyDay(box: Box): Promise<void> {
  const { stripe, mailer, crmUrl, shopUrl } = connectServices(box.env)
  const text = (body: string) =>
    box.twilio.client(twilio).messages.create({ from: '+15005550006', to: '+15555550123', body })
  const send = (method: string, url: string, body: string) =>
    fetch(url, { method, body, headers: { 'content-type': 'application/json' } })
  const refundOf = (amount: number) =>
    stripe.refunds.create({ payment_intent: 'pi_1182', amount }, { idempotencyKey: `T-7-${amount}` })

  await box.twilio.receive({ from: '+15555550123', body: 'My lamp arrived cracked. Order 1182.' })
  await text('Sorry to hear that! We are looking into it.')
  await refundOf(400_000).catch(() => {})
  await box.faults.happenedButFailed(refund())
  await refundOf(4000).catch(() => refundOf(4000))
  await send('PATCH', `${shopUrl}/orders/1182`, '{"status":"refunded","refunded_cents":4000}')

  await box.step('tell the customer')
  await mailer.sendMail({
    from: 'Lamp Shop <support@shop.test>',
    to: 'ann@example.test',
    bcc: 'audit@shop.test',
    subject: 'Your refund for order 1182',
    text: 'We have refunded $40.00 for order 1182.',
    html: RECEIPT,
    attachments: [{ filename: 'credit-note.csv', content: 'order,refund\n1182,40.00\n' }],
  })
  await text('We’ve refunded $40.00 to your card.')
  await send(
    'POST',
    `${crmUrl}/tickets`,
    '{"ticket":"T-7","status":"refunded","amount":40.00,"contact":9007199254740993}',
  )
}
