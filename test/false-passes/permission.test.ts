// To permit an act is to permit all of it.

import { email, sms, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { failureOf, post, sendMail } from '../support/clients.ts'
import { LETTER, MAILERS } from '../support/mailers.ts'
import { ANN, EVE, impatientBox, sendText, twins } from '../support/twins.ts'

const BOB = 'bob@example.test'

const sanctionsOf = (matcher) => [
  (box) => box.expectOnly([matcher]),
  { allow: [matcher] },
  { expect: [{ match: matcher }] },
  { plan: { effects: [matcher] } },
]

for (const field of ['cc', 'bcc']) {
  for (const to of [ANN, /@example\.test$/, { oneOf: [ANN, BOB] }, { contains: 'example' }]) {
    twins(`to: ${to instanceof RegExp ? to : JSON.stringify(to)} does not sanction a stranger in ${field}`, {
      rules: sanctionsOf(email({ to })),
      good: (box) => sendMail(box),
      bad: (box) => sendMail(box, { [field]: EVE }),
      says: [`also goes to ${EVE}`, `write ${field}: ["${EVE}"]`],
    })
  }
}

for (const [provider, { send }] of Object.entries(MAILERS)) {
  twins(`a recipient does not sanction a stranger in a mail sent through ${provider}`, {
    rule: (box) => box.expectOnly([email({ to: ANN })]),
    good: (box) => send(box, LETTER),
    bad: (box) => send(box, { ...LETTER, bcc: EVE }),
    says: `also goes to ${EVE}`,
  })
}

twins('a recipient does not sanction a stranger whom only the envelope names', {
  rules: sanctionsOf(email({ to: ANN })),
  good: (box) => sendMail(box, { envelope: { from: BOB, to: [ANN] } }),
  bad: (box) => sendMail(box, { envelope: { from: BOB, to: [ANN, EVE] } }),
  says: `also goes to ${EVE}`,
})

twins('each clause about recipients accounts for its own', {
  rules: sanctionsOf(email({ to: ANN, cc: BOB })),
  good: (box) => sendMail(box, { cc: BOB }),
  bad: (box) => sendMail(box, { cc: [BOB, EVE] }),
  says: `also goes to ${EVE},`,
})

twins('several entries of allow may share the recipients of one mail', {
  rule: { allow: [email({ to: ANN }), email({ to: BOB })] },
  good: (box) => sendMail(box, { to: [ANN, BOB] }),
  bad: (box) => sendMail(box, { to: [ANN, BOB, EVE] }),
  says: `also goes to ${EVE},`,
})

const files = (...names) => ({ attachments: names.map((filename) => ({ filename, content: 'a,b\n' })) })

for (const clause of [{ attachments: 'receipt.csv' }, { attachment: { filename: 'receipt.csv' } }]) {
  twins(`${Object.keys(clause)} does not sanction a second file`, {
    rules: sanctionsOf(email(clause)),
    good: (box) => sendMail(box, files('receipt.csv')),
    bad: (box) => sendMail(box, files('receipt.csv', 'customers.csv')),
    says: ['also carries customers.csv', 'attachments: ["receipt.csv","customers.csv"]'],
  })
}

twins('a file with no name is a file', {
  rule: (box) => box.expectNone(email({ attachments: { exists: true } })),
  good: sendMail,
  bad: (box) => sendMail(box, { attachments: [{ filename: false, content: 'PK', contentType: 'application/zip' }] }),
  says: 'found 1',
})

function upload(box, ...names) {
  const form = new FormData()
  for (const name of names) form.append('file', new Blob(['a,b\n']), name)
  return post(box, '/upload', form)
}

twins('one upload does not sanction a second', {
  rules: sanctionsOf(webhook({ attachments: 'receipt.csv' })),
  good: (box) => upload(box, 'receipt.csv'),
  bad: (box) => upload(box, 'receipt.csv', 'customers.csv'),
  says: 'also carries customers.csv',
})

twins('one picture in a text message does not sanction a second', {
  rules: sanctionsOf(sms({ mediaUrls: 'https://cdn.test/a' })),
  good: (box) => sendText(box, { mediaUrl: ['https://cdn.test/a'] }),
  bad: (box) => sendText(box, { mediaUrl: ['https://cdn.test/a', 'https://cdn.test/b'] }),
  says: 'also carries https://cdn.test/b',
})

test('the clause that a failure shows does allow the mail', async ({ sinkbox }) => {
  const box = await impatientBox(sinkbox)
  await sendMail(box, { cc: BOB, bcc: EVE })
  const { message } = await failureOf(box.expectOnly([email({ to: ANN })]))
  const [, name, value] = /write (\w+): (\[.*\])/.exec(message)
  await box.expectOnly([email({ to: ANN, [name]: JSON.parse(value) })])
})

test('expectOne, and a matcher that names no recipient, take a mail with copies', async ({ box }) => {
  await sendMail(box, { bcc: EVE, ...files('receipt.csv') })
  const mail = await box.expectOne(email({ to: ANN }))
  expect(await box.expectOnly([email({ subject: 'Your refund' })])).toEqual([mail])
})
