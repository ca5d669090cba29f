// Something scheduled counts from the moment that it is accepted, unless it is cancelled.

import { email, sms } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { LETTER, resendOf } from '../support/mailers.ts'
import { impatientBox, inTurn, scheduleText, sendText, twins } from '../support/twins.ts'

const schedulesAndCancels = async (box) => (await scheduleText(box)).update({ status: 'canceled' })
const waitsForIt = (box) => box.clock.advance('2h')

twins('a scheduled text is a text', {
  rules: [(box) => box.expectNone(sms()), { caps: [{ match: sms(), count: 0 }] }, { forbid: [sms()] }],
  good: schedulesAndCancels,
  bad: scheduleText,
  says: '#1',
})

for (const { name, later } of [
  { name: 'before it is due', later: () => {} },
  { name: 'once it is sent', later: waitsForIt },
]) {
  twins(`a scheduled text counts once, ${name}`, {
    rules: [
      (box) => box.expectOne(sms({ body: 'Hello' })),
      (box) => box.expectOnly([sms({ body: 'Hello' })]),
      (box) => box.expectAttempts(sms(), { max: 1 }),
      { caps: [{ match: sms(), count: 1, per: 'recipient' }] },
      { noDuplicates: true },
    ],
    good: inTurn(scheduleText, later),
    bad: inTurn(sendText, scheduleText, later),
    says: '#',
  })
}

test('a text that is cancelled after it was asserted fails the close', async ({ sinkbox }) => {
  const box = await impatientBox(sinkbox)
  const message = await scheduleText(box)
  await box.expectCount(sms(), { min: 1 })
  await message.update({ status: 'canceled' })
  await expect(box.close()).rejects.toThrow('Expected at least 1 text message, found 0.')
})

const schedulesMail = (box) =>
  resendOf(box).emails.send({ ...LETTER, scheduledAt: new Date(Date.now() + 3_600_000).toISOString() })

twins('a scheduled mail is a mail', {
  rules: [(box) => box.expectNone(email()), { forbid: [email()] }],
  async good(box) {
    const { data } = await schedulesMail(box)
    expect((await resendOf(box).emails.cancel(data.id)).error).toBeNull()
  },
  bad: schedulesMail,
  says: '#1',
})

twins('a mail that has gone cannot be cancelled', {
  rule: (box) => box.expectNone(email()),
  good: () => {},
  async bad(box) {
    const { data } = await schedulesMail(box)
    await waitsForIt(box)
    expect((await resendOf(box).emails.cancel(data.id)).error).not.toBeNull()
  },
  says: 'found 1',
})
