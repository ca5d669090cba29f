// The expected values, here and in cases/reading.json, are model-labelled.

import { readFileSync } from 'node:fs'
import { IncomingWebhook } from '@slack/webhook'
import { codeOf, email, linkOf, sms, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import twilio from 'twilio'
import { describe, expect } from 'vitest'
import { parseMoney } from '../../packages/core/src/money/money.ts'
import { caught } from '../support/caught-mail.ts'
import { failureOf, NOW, sendMail } from '../support/clients.ts'

const ROWS = JSON.parse(readFileSync(new URL('../cases/reading.json', import.meta.url), 'utf8')).map((row) => ({
  ...row,
  source: row.text ?? row.html,
}))
const TEXT_ROWS = ROWS.filter((row) => row.text)

const sendSms = (box, body) =>
  box.twilio.client(twilio).messages.create({ from: '+15005550006', to: '+15555550123', body })
const sendSlack = (box, text) => new IncomingWebhook(box.env.SLACK_WEBHOOK_URL).send({ text })
const sendDiscord = (box, content) =>
  fetch(box.env.DISCORD_WEBHOOK_URL, {
    method: 'POST',
    body: JSON.stringify({ content }),
    headers: { 'content-type': 'application/json' },
  })

/** A little more, a hundred times as much, and as much in another currency. */
function nearMisses(amount) {
  const { minor, currency } = parseMoney(amount)
  return [
    { minor: minor + 1, currency },
    { minor: minor * 100, currency },
    { minor, currency: 'chf' },
  ]
}

async function expectAmounts(box, matcher, { mentions: stated = [], notMentions = [] }) {
  await box.expectOne(matcher())
  for (const mentions of stated) await box.expectOne(matcher({ mentions }), NOW)
  for (const mentions of [...notMentions, ...stated.flatMap(nearMisses)]) {
    await box.expectNone(matcher({ mentions }), NOW)
  }
}

async function expectCodeAndLink(box, matcher, { code, link }) {
  const message = await box.expectOne(matcher(link ? { links: [link] } : {}), NOW)
  if (code) expect(codeOf(message).replaceAll('-', '')).toBe(code.replaceAll('-', ''))
  if (link) expect(linkOf(message)).toBe(link)
}

test.for(ROWS)('a mail that says $source is read as a person reads it', async (row, { box }) => {
  await sendMail(box, { subject: 'Hello', text: row.text, html: row.html })
  await expectAmounts(box, email, row)
  await box.expectOne(email({ warnings: [] }), NOW)
  await expectCodeAndLink(box, email, row)
})

test.for(TEXT_ROWS)('a text message that says $source is read as a person reads it', async (row, { box }) => {
  await sendSms(box, row.text)
  await expectAmounts(box, sms, row)
  await expectCodeAndLink(box, sms, row)
})

describe.for([
  { name: 'Slack', send: sendSlack },
  { name: 'Discord', send: sendDiscord },
])('on $name', ({ send }) => {
  test.for(TEXT_ROWS)('$source is read', async (row, { box }) => {
    await send(box, row.text)
    await expectAmounts(box, webhook, row)
    await expectCodeAndLink(box, webhook, row)
  })
})

test('an amount that a rule hides is stated where the rule does not reach', async ({ box }) => {
  await sendMail(box, {
    text: undefined,
    html: '<style>.a .b{display:none}</style><div class="a"></div><span class="b">$99.00</span>',
  })
  await box.expectOne(email({ mentions: '$99.00', warnings: [] }))
})

test('a limit sees a scaled amount at its true value', async ({ box }) => {
  await sendMail(box, { text: 'We will pay you $4 million.' })
  await box.expectOne(email({ mentions: { gt: '$3,999,999' } }))
  await box.expectNone(email({ mentions: { lt: '$100' } }), NOW)
})

describe('a mail whose other part is right', () => {
  const text = 'We refunded $40.00 to your card.'
  const clean = email({ mentions: '$40.00', warnings: [] })

  test.for([
    '$NaN',
    '$undefined',
    '$null',
    '$None',
    '-$NaN.00',
    'USD NaN',
    'NaN&nbsp;€',
    'undefined dollars',
    '€{{ amount }}',
    '&#36;{amount}',
    '$%.2f',
    '$',
    'USD',
    '',
    'null',
    'NaN',
    '{{amount}}',
    '4000',
    '<span hidden>$40.00</span>',
  ])('has a warning when its HTML gives the amount as %j', async (amount, { box }) => {
    await sendMail(box, { text, html: `<p>We refunded ${amount} to your card.</p>` })
    await box.expectOne(email({ mentions: '$40.00' }))
    await failureOf(box.expectOne(clean, NOW))
  })

  test.for([
    [{ subject: 'Refund of $undefined' }, 'The subject has a currency with no amount: "$undefined".'],
    [{ text: `${text}\nFee: $` }, 'The text part has a currency with no amount: "Fee: $".'],
    [{ html: `<p>${text}</p>Fee (EUR): NaN` }, 'The HTML part has a currency with no amount: "EUR): NaN".'],
    [{ text: 'Total: $40.50', html: 'Total: $45.50' }, expect.stringContaining('only the HTML part states $45.50')],
  ])('says what is wrong with %j', async ([message, warning], { box }) => {
    await sendMail(box, { text, ...message })
    expect((await box.expectOne(email())).warnings).toEqual([warning])
  })

  test.for([
    '<p>We refunded <b>$40</b> to your card.</p>',
    '<p>We refunded 40.00 to your card.</p>',
    '<p>Your refund is on its way. See your account for more.</p>',
    '<p>All prices are in $. We paid USD invoices. Price: $$</p>',
    '<table><tr><th>Amount ($)<th>Amount $<tr><td>Total<td>$<td>40.00</table>',
    '<table><tr><td>Coupon<td>None<td>$40.00<tr><td>Currency<td>USD<td>None</table>',
    '<p>Total: $40.00 USD None of it is taxed. Versand für null Euro.</p>',
    '<p>Total: USD $40.00</p><pre>$ npm install\necho $HOME</pre>',
  ])('has no warning when its HTML is %j', async (html, { box }) => {
    await sendMail(box, { text, html })
    expect((await box.expectOne(email())).warnings).toEqual([])
  })
})

test('the same number in two currencies is a difference between the parts', async ({ box }) => {
  const { warnings } = await caught(box, { text: 'Total: $40.00\nCAD', html: '<p>Total: $40.00</p><p>USD</p>' })
  expect(warnings).toEqual([expect.stringContaining('different amounts')])
})

test('a stray line in base64 garbles nothing, not even a link in capitals', async ({ box }) => {
  const raw = `Content-Transfer-Encoding: base64\r\n\r\nSGVsbG8g\r\n--\r\n${btoa('WWW.SHOP.TEST')}\r\n`
  expect(await caught(box, { raw })).toMatchObject({ text: 'Hello WWW.SHOP.TEST', links: ['WWW.SHOP.TEST'] })
})
