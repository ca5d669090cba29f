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

for (const [name, { first, same, other }] of Object.entries({
  'a mail by another transport': {
    first: mails(),
    same: (box) => MAILERS.resend.send(box, LETTER),
    other: (box) => MAILERS.resend.send(box, { ...LETTER, ...OTHER_LETTER }),
  },
  'a mail with a line break more': {
    first: mails({ html: undefined }),
    same: mails({ html: undefined, text: `${LETTER.text}\n\n` }),
    other: mails({ html: undefined, text: 'We refunded $41.00.' }),
  },
  'a mail with a Bcc more': {
    first: mails(),
    same: mails({ bcc: 'audit@example.test' }),
    other: mails({ to: 'audit@example.test' }),
  },
  'a mail with the same file': { first: attaching('1.pdf'), same: attaching('1.pdf'), other: attaching('2.pdf') },
  'a text by WhatsApp': {
    first: sendText,
    same: (box) => sendText(box, { from: 'whatsapp:+15005550006', to: 'whatsapp:+15555550123' }),
    other: (box) => sendText(box, { body: 'Goodbye' }),
  },
  'a charge by create and confirm': {
    first: chargesAtOnce(4000),
    same: chargesInTwoCalls(4000),
    other: chargesInTwoCalls(900),
  },
  'a charge by the Charges API': {
    first: chargesInTwoCalls(4000),
    same: chargesTheOldWay(4000),
    other: chargesTheOldWay(900),
  },
  "a refund by the payment's charge": {
    first: tryRefund,
    same: (box) => tryRefund(box, { payment_intent: undefined, charge: 'ch_1182', reason: 'duplicate' }),
    other: (box) => tryRefund(box, { amount: 900 }),
  },
  'a webhook as a form': {
    first: (box) => postJson(box, '/paid', { order: 1182 }),
    same: (box) => post(box, '/paid', new URLSearchParams({ order: '1182' })),
    other: (box) => postJson(box, '/paid', { order: 1183 }),
  },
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
  { name: 'the end of a long path', usual: postsTo('keep'), changed: postsTo('drop'), field: 'path' },
  { name: "an attachment's bytes", usual: attaches([1, 2, 3]), changed: attaches([1, 2, 4]), field: 'attachments' },
  { name: 'a due date', usual: postsDue(1), changed: postsDue(30), field: 'json' },
  {
    name: 'a tenant',
    usual: (box) => post(box, '/', '', { 'x-tenant-id': 'a' }),
    changed: (box) => post(box, '/', '', { 'x-tenant-id': 'b' }),
    field: 'headers',
  },
  {
    name: 'whether it is signed',
    usual: (box) => post(box, '/', '', { 'x-signature': crypto.randomUUID() }),
    changed: (box) => post(box, '/', ''),
    field: 'headers',
  },
  {
    name: 'a header',
    usual: mails({ headers: { 'x-tag': 'a' } }),
    changed: mails({ headers: { 'x-tag': 'b' } }),
    field: 'headers',
  },
  {
    name: 'a Reply-To',
    usual: mails({ replyTo: 'a@shop.test' }),
    changed: mails({ replyTo: 'a@evil.test' }),
    field: 'replyTo',
  },
])('a baseline and a diff see a change in $name', async ({ usual, changed, field }, { sinkbox }) => {
  const [first, same, other] = await Promise.all([1, 2, 3].map(() => impatientBox(sinkbox)))
  await Promise.all([usual(first), usual(same), changed(other)])
  const baseline = await exportOf(first)

  await same.check({ plan: { baseline } })
  await expect(other.check({ plan: { baseline } })).rejects.toThrow(new RegExp(`~ changed #1.*${field}`, 's'))
  await other.check({ plan: { baseline, ignore: [field, 'payload'] } })

  const sameFile = await exportOf(same)
  const otherFile = await exportOf(other)
  const [ofSame, ofOther, ignoringField] = await Promise.all([
    cli(['diff', baseline, sameFile]),
    cli(['diff', baseline, otherFile]),
    cli(['diff', baseline, otherFile, '--ignore', `${field},payload`]),
  ])

  expect(ofSame.code, ofSame.stdout).toBe(0)
  expect(ofOther.code, ofOther.stdout).toBe(1)
  expect(ignoringField.code, ignoringField.stdout).toBe(0)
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
