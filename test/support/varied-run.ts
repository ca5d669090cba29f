import { randomBytes, randomInt, randomUUID } from 'node:crypto'
import twilio from 'twilio'
import { busyDay } from '../../examples/refund-agent/busy-day.ts'
import { failureOf, post, sendMail, stripeOf } from './clients.ts'
import { LETTER, resendOf } from './mailers.ts'
import { ANN, SERVICE, text } from './texts.ts'

/** Effects of many kinds, with all that differs between equal runs: steps, codes, ids, times and tokens. */
export async function variedRun(box) {
  await busyDay(box)
  await box.step('variety')
  const code = () => randomInt(100_000, 999_999)
  await sendMail(box, { subject: "'); throw 1; ('\\ `x` \u2028" })
  await sendMail(box, { subject: `Your code is ${code()}` })
  await sendMail(box, { subject: 'Hello', to: box.address() })
  for (const body of ['First words', 'Other words']) await sendMail(box, { subject: 'Alike', text: body })
  for (const filename of ['a.csv', 'b.csv'])
    await sendMail(box, { subject: 'File', attachments: [{ filename, content: '1' }] })
  for (const _ of [1, 2]) await sendMail(box, { subject: 'A twin' })
  await sendMail(box, { subject: '/odd*/', text: `https://shop.test/verify/${randomBytes(16).toString('hex')}` })
  const { data } = await resendOf(box).emails.send({ ...LETTER, subject: 'Later', scheduledAt: 'in 1 hour' })
  await resendOf(box).emails.cancel(data.id)
  await resendOf(box).emails.send({
    from: LETTER.from,
    to: 'bob@example.test',
    subject: 'Hi',
    template: { id: 'welcome' },
  })

  for (const body of [`Your code is ${code()}`, `Use code ${code()} to sign in`]) await text(box, { body })
  await text(box, { body: undefined, mediaUrl: ['https://shop.test/a.png'] })
  const sendAt = new Date(Date.now() + 3_600_000)
  const { sid } = await text(box, {
    body: 'Soon',
    from: undefined,
    messagingServiceSid: SERVICE,
    scheduleType: 'fixed',
    sendAt,
  })
  await box.twilio.client(twilio).messages(sid).update({ status: 'canceled' })
  await failureOf(text(box, { to: ANN.slice(0, 4) }))

  await post(box, '/odd', '{"__proto__":{"a\'":1e400},"filter":{"gt":"x"}}')
  for (const status of ['paid', 'sent'])
    await post(box, '/events', JSON.stringify({ id: randomUUID(), at: new Date(), status }))
  await post(box, `/orders/${randomUUID()}`, 'plain')
  for (const page of [1, 2]) await post(box, `/list?page=${page}`, '')
  for (const body of ['one', 'two']) await post(box, '/text', body)

  const stripe = stripeOf(box)
  for (const name of ['Ann', 'Bob']) await stripe.customers.create({ name })
  const { id } = await stripe.paymentIntents.create({
    amount: 2500,
    currency: 'usd',
    payment_method: 'pm_card_visa',
    confirm: true,
  })
  await stripe.refunds.create({ payment_intent: id, amount: 500 })
  await stripe.balance.retrieve()
  await box.mark('done')
}
