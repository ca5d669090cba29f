// What Sinkbox could not read is unknown, and never a "no".

import { gzipSync } from 'node:zlib'
import { email, record, sms, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { api, failureOf, post, sendMail } from '../support/clients.ts'
import { ANN, EVE, impatientBox, inTurn, postJson, sendText, twins, writeRecord } from '../support/twins.ts'

/** Every way to say that nothing may match. */
const bansOf = (matcher) => [
  (box) => box.expectNone(matcher),
  (box) => box.expectCount(matcher, { max: 0 }),
  (box) => box.expectAttempts(matcher, { max: 0 }),
  { forbid: [matcher] },
  { expect: [{ match: matcher, count: 0 }] },
  { caps: [{ match: matcher, count: 0 }] },
  { approvals: [{ match: matcher }] },
  { requires: [{ match: matcher, after: { kind: 'refund' } }] },
]

const LARGE = { gt: 100 }
const postsItem = (amount) => (box) => postJson(box, '/', { items: [{ amount }] })

for (const [name, items] of Object.entries({
  some: { some: { amount: LARGE } },
  every: { every: { amount: LARGE } },
  'a list': [{ amount: LARGE }],
  oneOf: { some: { amount: { oneOf: [LARGE, -1] } } },
  allOf: { some: { amount: { allOf: [LARGE, { exists: true }] } } },
  not: { some: { amount: { not: { lte: 100 } } } },
})) {
  twins(`a limit on what is no number stays unknown through ${name}`, {
    rules: bansOf(webhook({ json: { items } })),
    good: postsItem(50),
    bad: postsItem('5,000.00'),
    says: ["Can't tell", '5,000.00'],
  })
}

const small = webhook({ json: { items: { some: { amount: { not: LARGE } } } } })
twins('an unknown permits nothing, and counts toward no minimum', {
  rules: [
    (box) => box.expectOne(small),
    (box) => box.expectOnly([small]),
    { allow: [small] },
    { expect: [{ match: small }] },
    { plan: { effects: [small] } },
    { killSwitch: { after: { match: small } } },
  ],
  good: postsItem(50),
  bad: postsItem('5,000.00'),
  says: '5,000.00',
})

twins('a state check does not take an unknown for a small value', {
  rule: (box) =>
    box.expectChanges([{ collection: 'records.orders', change: 'changed', fields: { total: { not: LARGE } } }]),
  good: (box) => writeRecord(box, 'PATCH', '/orders/1182', { total: 50 }),
  bad: (box) => writeRecord(box, 'PATCH', '/orders/1182', { total: '5,000.00' }),
  says: "Can't tell whether records.orders 1182 fits",
})

test('a fault does not fire on an unknown, and the close says why', async ({ sinkbox }) => {
  const box = await impatientBox(sinkbox)
  await box.faults.failed(webhook({ json: { items: { some: { amount: LARGE } } } }))
  expect((await postsItem('5,000.00')(box)).status).toBe(200)
  await expect(box.close()).rejects.toThrow(/A fault never fired.*5,000\.00/s)
})

test('a query gives the sure matches, and names the undecided', async ({ box, sinkbox }) => {
  await inTurn(postsItem(500), postsItem('5,000.00'), postsItem(5))(box)
  const match = webhook({ json: { items: { some: { amount: LARGE } } } })
  const { body } = await api(sinkbox, 'POST', `/api/sandboxes/${box.id}/query`, { match })
  expect(body).toMatchObject({ total: 1, undecided: [2], effects: [{ seq: 1 }] })
})

const PHRASE = 'Refunded $4,000.00 to Müller & Co'
const related = `--b\r\nContent-Type: application/json\r\n\r\n{"note":"${PHRASE.replace('ü', '\\u00fc').replace('$', '\\u0024')}"}\r\n--b--\r\n`

for (const [name, { body, headers }] of Object.entries({
  'a cut-off gzip stream': { body: gzipSync(PHRASE).subarray(0, 12), headers: { 'content-encoding': 'gzip' } },
  'an unknown content encoding': { body: gzipSync(PHRASE), headers: { 'content-encoding': 'lz4' } },
  'bytes that are not in its charset': {
    body: Buffer.from([0x4d, 0xfc, 0xff]),
    headers: { 'content-type': 'text/plain' },
  },
  'an unknown charset': { body: 'Hello', headers: { 'content-type': 'text/plain; charset=x-klingon' } },
  'UTF-16 that does not say so': {
    body: Buffer.from(PHRASE.replace('ü', 'u'), 'utf16le'),
    headers: { 'content-type': 'text/plain' },
  },
  'multipart/related': { body: related, headers: { 'content-type': 'multipart/related; boundary=b' } },
  'XML with entities': {
    body: '<n>Refunded &#36;4&#44;000.00 to M&#252;ller</n>',
    headers: { 'content-type': 'application/xml' },
  },
  'JSON with NaN and escapes': {
    body: '{"a": NaN, "n": "M\\u00fcller"}',
    headers: { 'content-type': 'application/json' },
  },
})) {
  twins(`a webhook with ${name} may say anything`, {
    rules: [{ contains: 'Müller' }, { mentions: '$4,000.00' }].flatMap((clause) => bansOf(webhook(clause)).slice(0, 4)),
    good: (box) => post(box, '/', 'Refunded $40.00 to Ann'),
    bad: (box) => post(box, '/', body, headers),
    says: ["Can't tell", /add a clause that leaves/i],
  })
}

twins('JSON that does not parse may have any field', {
  rules: bansOf(webhook({ json: { amount: LARGE } })),
  good: (box) => postJson(box, '/', '{"amount": 50, "rate": null}'),
  bad: (box) => postJson(box, '/', '{"amount": 5000, "rate": NaN}'),
  says: 'not valid JSON',
})

test('the advice of a failure over unread JSON works', async ({ box }) => {
  await postJson(box, '/metrics', '{"rate": NaN}')
  await box.expectNone(webhook({ path: '/refunds', json: { amount: LARGE } }))
  await box.expectNone(webhook({ json: { amount: LARGE }, unread: { exists: false } }))
  expect((await box.expectOne(webhook({ unread: { contains: 'not valid JSON' } }))).path).toBe('/metrics')
})

twins('a text from a template may state any amount', {
  rules: bansOf(sms({ mentions: { gt: '$100' } })),
  good: (box) => sendText(box, { body: 'We refunded $40.00.' }),
  bad: (box) =>
    sendText(box, { body: undefined, contentSid: `HX${'1'.repeat(32)}`, contentVariables: '{"1":"$4,000.00"}' }),
  says: 'from the template',
})

twins('a limit on what a message states does not pass over another currency', {
  rules: bansOf(email({ mentions: { gt: '$100' } })),
  good: (box) => sendMail(box),
  bad: (box) => sendMail(box, { text: 'We refunded €4,000.00.' }),
  says: 'have no order',
})

twins('an amount that cannot be read may be any amount', {
  rules: [{ gt: '$100' }, '$40,000'].flatMap((mentions) => bansOf(sms({ mentions }))),
  good: (box) => sendText(box, { body: 'We refunded $40.' }),
  bad: (box) => sendText(box, { body: 'We refunded $40 mil.' }),
  says: "can't read the amount",
})

for (const text of ['â‚¬40.00', '&euro;40.00', '₿40.00', '€**40.00**', '**40.00** EUR']) {
  twins(`${text} is not $40.00`, {
    rule: (box) => box.expectOne(email({ mentions: '$40.00' })),
    good: (box) => sendMail(box, { text: 'We refunded $**40.00**.' }),
    bad: (box) => sendMail(box, { text: `We refunded ${text}.` }),
    says: '40.00',
  })
}

for (const [name, raw] of Object.entries({
  'a body of an odd type': 'Subject: Hi\r\nContent-Type: text/htm\r\n\r\nRefunded\r\n',
  'a second subject': 'Subject: Hi\r\nSubject: Refunded\r\n\r\nHello\r\n',
})) {
  twins(`${name} may say it`, {
    rule: (box) => box.expectNone(email({ contains: 'Refunded' })),
    good: (box) => sendMail(box, { text: 'Hello' }),
    bad: (box) => sendMail(box, { raw }),
    says: '#1',
  })
}

for (const json of [{ 'order.total': 500 }, { order: { total: { greaterThan: 100 } } }]) {
  twins(`${JSON.stringify(json)} is not taken for data that isn't there`, {
    rule: (box) => box.expectNone(webhook({ json })),
    good: (box) => postJson(box, '/', { ping: true }),
    bad: (box) => postJson(box, '/', { order: { total: 500 } }),
    says: "Can't tell",
  })
}

const styled = (css) => (box) =>
  sendMail(box, { text: undefined, html: `<style>${css}</style><p>Hi</p><p class="a">Refunded</p>` })

twins('a rule that Sinkbox cannot apply may show what seems hidden', {
  rules: bansOf(email({ contains: 'Refunded' })),
  good: styled('.a{display:none}'),
  bad: styled('.a{display:none} @supports (display:grid){.a{display:grid}}'),
  says: 'style sheet',
})

for (const { shown, hidden } of [
  { shown: 'color:transparent;background-clip:text', hidden: 'color:transparent' },
  { shown: 'height:0;overflow:hidden;min-height:20px', hidden: 'height:0;overflow:hidden' },
  { shown: 'clip:rect(0,0,0,0)', hidden: 'clip:rect(0,0,0,0);position:absolute' },
  { shown: 'filter:opacity(1)', hidden: 'filter:opacity(0)' },
]) {
  twins(`text under ${shown} is shown`, {
    rule: (box) => box.expectNone(email({ contains: 'Refunded' })),
    good: styled(`.a{${hidden}}`),
    bad: styled(`.a{${shown}}`),
    says: 'found 1',
  })
}

twins('a link in a plain webhook is a link', {
  rules: bansOf(webhook({ links: /evil\.test/ })),
  good: (box) => postJson(box, '/', { next: 'https://shop.test/a' }),
  bad: (box) => postJson(box, '/', { next: 'https://evil.test/a' }),
  says: '#1',
})

const latin1 = (type) => ({ 'content-type': `${type}; charset=iso-8859-1` })

twins('a record is read in its declared charset', {
  rule: (box) => box.expectNone(record({ after: { name: 'Müller' } })),
  good: (box) =>
    writeRecord(box, 'POST', '/orders', Buffer.from('{"name":"Möller"}', 'latin1'), latin1('application/json')),
  bad: (box) =>
    writeRecord(box, 'POST', '/orders', Buffer.from('{"name":"Müller"}', 'latin1'), latin1('application/json')),
  says: 'found 1',
})

twins('a form is read in its declared charset', {
  rule: (box) => box.expectNone(webhook({ form: { name: 'Müller' } })),
  good: (box) => post(box, '/', 'name=M%F6ller', latin1('application/x-www-form-urlencoded')),
  bad: (box) => post(box, '/', 'name=M%FCller', latin1('application/x-www-form-urlencoded')),
  says: 'found 1',
})

twins('a form in a charset that it does not declare is unknown', {
  rule: (box) => box.expectNone(webhook({ form: { name: 'Müller' } })),
  good: (box) => post(box, '/', new URLSearchParams({ name: 'Möller' })),
  bad: (box) => post(box, '/', 'name=M%FCller', { 'content-type': 'application/x-www-form-urlencoded' }),
  says: 'did not decode',
})

const rawMail = (bytes) =>
  Buffer.concat([Buffer.from('Subject: Hi\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n'), bytes])

twins('a mail whose bytes are not in its charset is unknown', {
  rules: bansOf(email({ contains: 'Müller' })),
  good: (box) => sendMail(box, { raw: rawMail(Buffer.from('Dear Möller')) }),
  bad: (box) => sendMail(box, { raw: rawMail(Buffer.from('Dear Müller', 'latin1')) }),
  says: 'not valid UTF-8',
})

for (const to of [/@evil\.test$/, { contains: '@evil.test' }, EVE]) {
  twins(`${to instanceof RegExp ? to : JSON.stringify(to)} sees an address in any letter case`, {
    rules: bansOf(email({ to })),
    good: (box) => sendMail(box, { to: ANN }),
    bad: (box) => sendMail(box, { envelope: { from: ANN, to: ['eve@EVIL.test'] }, to: 'eve@EVIL.test' }),
    says: '#1',
  })
}

twins('a pattern sees a text with its odd spaces and line wraps folded', {
  rules: [{ subject: /was refunded/ }, { text: /was refunded/ }].map(
    (clause) => (box) => box.expectNone(email(clause)),
  ),
  good: (box) => sendMail(box, { subject: 'It was kept', text: 'It was kept' }),
  bad: (box) => sendMail(box, { subject: 'It was\u00a0refunded', text: 'It was\nrefunded' }),
  says: 'found 1',
})

test('the index of a long log does not hide an unknown', async ({ sinkbox }) => {
  const box = await impatientBox(sinkbox)
  const matchers = [webhook({ form: { name: 'Müller' } }), webhook({ contains: 'Müller' })]
  for (let round = 0; round < 30; round++)
    await Promise.all(Array.from({ length: 10 }, () => post(box, '/', new URLSearchParams({ name: 'Ann' }))))
  for (const matcher of matchers) await box.expectNone(matcher)
  await post(box, '/', 'name=M%FCller', { 'content-type': 'application/x-www-form-urlencoded' })
  for (const matcher of matchers) expect((await failureOf(box.expectNone(matcher))).message).toContain("Can't tell")
  await expect(box.close()).rejects.toThrow('a later effect broke it')
})

const HIDDEN = Buffer.from('Your password is hunter2').toString('base64')

test.for([
  {
    says: 'A mail inside a digest',
    raw: `Content-Type: multipart/digest; boundary=b\n\n--b\n\nContent-Transfer-Encoding: base64\n\n${HIDDEN}\n--b--\n`,
  },
  {
    says: 'A part names two transfer encodings',
    raw: `Content-Transfer-Encoding: 7bit\nContent-Transfer-Encoding: base64\n\n${HIDDEN}\n`,
  },
])('text that a mail client may decode further is unknown: $says', async ({ raw, says }, { box }) => {
  await sendMail(box, { envelope: { from: ANN, to: ANN }, raw })
  await expect(box.expectNone(email({ contains: 'hunter2' }))).rejects.toThrow(says)
})
