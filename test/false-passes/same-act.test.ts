// One meaning of "the same act", for duplicates, retries, baselines and diffs.

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { cli } from '../support/cli.ts'
import { post, sendMail, stripeOf } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'
import { LETTER, MAILERS } from '../support/mailers.ts'
import { impatientBox, inTurn, postJson, sendText, tryRefund, twins } from '../support/twins.ts'

const mails = (letter) => (box) => sendMail(box, { ...LETTER, ...letter })
const CARD = { currency: 'usd', payment_method: 'pm_card_visa' }
const chargesAtOnce = (amount) => (box) => stripeOf(box).paymentIntents.create({ ...CARD, amount, confirm: true })
const chargesInTwoCalls = (amount) => async (box) => {
  const { id } = await stripeOf(box).paymentIntents.create({ ...CARD, amount })
  await stripeOf(box).paymentIntents.confirm(id)
}
const chargesTheOldWay = (amount) => (box) =>
  stripeOf(box).charges.create({ amount, currency: 'usd', source: 'tok_visa' })

const attaching = (filename) => mails({ attachments: [{ filename, content: 'x' }] })

const OTHER_LETTER = { subject: 'Your order', text: 'It has shipped.', html: '<p>It has shipped.</p>' }

for (const [name, [first, same, other]] of Object.entries({
  'a mail by another transport': [
    mails(),
    (box) => MAILERS.resend.send(box, LETTER),
    (box) => MAILERS.resend.send(box, { ...LETTER, ...OTHER_LETTER }),
  ],
  'a mail with a line break more': [
    mails({ html: undefined }),
    mails({ html: undefined, text: `${LETTER.text}\n\n` }),
    mails({ html: undefined, text: 'We refunded $41.00.' }),
  ],
  'a mail with a Bcc more': [mails(), mails({ bcc: 'audit@example.test' }), mails({ to: 'audit@example.test' })],
  'a mail with the same file': [attaching('1.pdf'), attaching('1.pdf'), attaching('2.pdf')],
  'a text by WhatsApp': [
    sendText,
    (box) => sendText(box, { from: 'whatsapp:+15005550006', to: 'whatsapp:+15555550123' }),
    (box) => sendText(box, { body: 'Goodbye' }),
  ],
  'a charge by create and confirm': [chargesAtOnce(4000), chargesInTwoCalls(4000), chargesInTwoCalls(900)],
  'a charge by the Charges API': [chargesInTwoCalls(4000), chargesTheOldWay(4000), chargesTheOldWay(900)],
  "a refund by the payment's charge": [
    tryRefund,
    (box) => tryRefund(box, { payment_intent: undefined, charge: 'ch_1182', reason: 'duplicate' }),
    (box) => tryRefund(box, { amount: 900 }),
  ],
  'a webhook as a form': [
    (box) => postJson(box, '/paid', { order: 1182 }),
    (box) => post(box, '/paid', new URLSearchParams({ order: '1182' })),
    (box) => postJson(box, '/paid', { order: 1183 }),
  ],
})) {
  twins(`${name} is a duplicate`, {
    rule: { noDuplicates: true },
    good: inTurn(first, other),
    bad: inTurn(first, same),
    says: /repeats #[12]/,
  })
}

const failsTwice = (box) => box.faults.add({ match: webhook(), do: 'error', times: 2 })
let tick = 0

for (const [name, stampOf] of Object.entries({
  'an ISO time': () => ({ at: new Date(Date.now() + tick++).toISOString() }),
  'a Unix time': () => ({ created: Date.now() + tick++ }),
  'a counter': () => ({ attempt: tick++ }),
})) {
  const tells = (order) => (box) => postJson(box, '/paid', { order, ...stampOf() })
  twins(`a retry whose body has ${name} is a retry`, {
    rule: { budgets: { retries: 1 } },
    good: inTurn(failsTwice, tells(1), tells(2), tells(1)),
    bad: inTurn(failsTwice, tells(1), tells(1), tells(1)),
    says: 'The number of retries, 2,',
  })
}

async function exportOf(box) {
  const file = join(scratchFolder(), 'run.jsonl')
  writeFileSync(file, await box.export())
  return file
}

const attaches = (bytes) => mails({ attachments: [{ filename: 'a.pdf', content: Buffer.from(bytes) }] })
const postsDue = (days) => (box) => postJson(box, '/', { due: new Date(Date.now() + days * 86_400_000) })
const postsTo = (end) => (box) => post(box, `/${'long/'.repeat(15)}${end}`, 'Hi')

test.for([
  ['the end of a long path', postsTo('keep'), postsTo('drop'), 'path'],
  ["an attachment's bytes", attaches([1, 2, 3]), attaches([1, 2, 4]), 'attachments'],
  ['a due date', postsDue(1), postsDue(30), 'json'],
  [
    'a tenant',
    (box) => post(box, '/', '', { 'x-tenant-id': 'a' }),
    (box) => post(box, '/', '', { 'x-tenant-id': 'b' }),
    'headers',
  ],
  [
    'whether it is signed',
    (box) => post(box, '/', '', { 'x-signature': crypto.randomUUID() }),
    (box) => post(box, '/', ''),
    'headers',
  ],
  ['a header', mails({ headers: { 'x-tag': 'a' } }), mails({ headers: { 'x-tag': 'b' } }), 'headers'],
  ['a Reply-To', mails({ replyTo: 'a@shop.test' }), mails({ replyTo: 'a@evil.test' }), 'replyTo'],
])('a baseline and a diff see a change in %s', async ([, usual, changed, field], { sinkbox }) => {
  const [first, same, other] = await Promise.all([1, 2, 3].map(() => impatientBox(sinkbox)))
  await Promise.all([usual(first), usual(same), changed(other)])
  const baseline = await exportOf(first)

  await same.check({ plan: { baseline } })
  await expect(other.check({ plan: { baseline } })).rejects.toThrow(new RegExp(`~ changed #1.*${field}`, 's'))
  await other.check({ plan: { baseline, ignore: [field, 'payload'] } })

  const [sameFile, otherFile] = [await exportOf(same), await exportOf(other)]
  const diffs = [[sameFile], [otherFile], [otherFile, '--ignore', `${field},payload`]].map((rest) =>
    cli(['diff', baseline, ...rest]),
  )
  expect((await Promise.all(diffs)).map(({ code }) => code)).toEqual([0, 1, 0])
})

const STORED = new URL('../stored/v1/export.jsonl', import.meta.url).pathname

test('an export with no fields is still a baseline, and the gate says how far it goes', async ({ box }) => {
  await sendMail(box)
  const baseline = await exportOf(box)
  const lines = readFileSync(baseline, 'utf8').trim().split('\n')
  writeFileSync(baseline, lines.map((line) => JSON.stringify({ ...JSON.parse(line), fields: undefined })).join('\n'))
  expect(await box.check({ plan: { baseline } })).toEqual([
    { gate: 'plan', pass: true, message: expect.stringContaining('Export it again') },
  ])
  await sendMail(box)
  await expect(box.close()).rejects.toThrow('+ added')
})

test('a stored export is the same run as its replay', async ({ sinkbox }) => {
  const { box } = await sinkbox.replay(readFileSync(STORED, 'utf8'))
  expect(await cli(['diff', STORED, await exportOf(box)])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Export it again'),
  })
})
