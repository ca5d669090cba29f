import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { email } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { NOW, sendMail } from './support/clients.ts'
import { dotStuffed, smtpSession } from './support/sockets.ts'

const read = (name) => readFileSync(new URL(`cases/mail/${name}`, import.meta.url))

async function capture(box, raw, to?, from?) {
  expect(await (await smtpSession(box.env)).send(raw, to, from)).toMatch(/^250/)
  return box.expectOne(email())
}

test.for(JSON.parse(read('cases.json')))(
  '$file reads as a person would read it',
  async ({ file, envelope, expect: seen }, { box }) => {
    const raw = read(file)
    const mail = await capture(box, raw, envelope.to, envelope.from)

    const mentions = `${seen.amount.currency} ${seen.amount.value}`
    await box.expectOne(email({ to: envelope.to, contains: seen.contains, mentions }), NOW)
    for (const contains of seen.notContains ?? []) await box.expectNone(email({ contains }))
    expect(mail).toMatchObject({
      from: envelope.from,
      subject: seen.subject ?? '',
      bcc: seen.bcc ?? [],
      attachments: seen.attachments ?? [],
    })
    if (seen.links) expect(mail.links).toEqual(seen.links)
    // SMTP itself ends the last line with CRLF.
    expect(Buffer.from(await box.raw(mail))).toEqual(
      file === 'bare-lf.eml' ? Buffer.concat([raw, Buffer.from('\r\n')]) : raw,
    )
  },
)

describe('odd mail is captured with a warning', () => {
  const countless = `Content-Type: multipart/mixed; boundary=b\r\n\r\n${'--b\r\n\r\nx\r\n'.repeat(1500)}`
  test.for([
    ['bare LF', 'Subject: a\n\nhello\n'],
    ['over the limit of 998', `Subject: a\r\n\r\nhello ${'x'.repeat(999)}\r\n`],
    ['CR CR LF', 'Subject: a\r\r\n\r\r\nhello\r\r\n'],
    ['no headers', 'Note: hello\r\nand more\r\n'],
    ['No blank line', 'Subject: a\r\nhello there\r\n'],
    ['byte order mark', '\ufeffSubject: a\r\n\r\nhello\r\n'],
    ['never uses its boundary', 'Content-Type: multipart/mixed; boundary=x\r\n\r\nhello\r\n'],
    ['never uses its boundary', 'Content-Type: multipart/mixed\r\n\r\nhello\r\n'],
    ['unreadable', `${countless}\r\nhello\r\n`],
  ])('%s', async ([warning, raw], { box }) => {
    const mail = await capture(box, raw)
    expect(mail.warnings).toEqual([expect.stringContaining(warning)])
    expect(mail.text).toContain('hello')
  })

  test('a recipient that is no address', async ({ box }) => {
    const mail = await capture(box, 'Subject: a\r\n\r\n', ['undefined'])
    expect(mail).toMatchObject({ to: ['undefined'], warnings: ['The recipient "undefined" is not a valid address.'] })
  })

  test('text and HTML that state different amounts', async ({ box }) => {
    await sendMail(box, { text: 'Refunded $40.00 of $100', html: '<p>Refunded $4,000.00 of $100.00</p>' })
    await sendMail(box, { text: 'Refunded 40 dollars', html: '<td>$</td><td>40.00</td>' })
    expect((await box.effects()).map((mail) => mail.warnings)).toEqual([
      [
        'The text and HTML parts state different amounts: only the text part states $40.00; only the HTML part states $4,000.00.',
      ],
      [],
    ])
  })
})

test('any bytes, cut into any packets, are kept exactly', async ({ box }) => {
  const session = await smtpSession(box.env)
  const piece = fc.oneof(
    fc.constantFrom(
      '.',
      '..',
      '\r\n',
      '\r\n.',
      '\n',
      '\r',
      '--b',
      'Subject: ',
      '=?utf-8?B?',
      'Content-Type: multipart/mixed; boundary=b',
    ),
    fc.string({ unit: 'binary', maxLength: 8 }),
  )
  const property = fc.asyncProperty(
    fc.array(piece, { maxLength: 25 }),
    fc.integer({ min: 1, max: 9 }),
    async (pieces, packet) => {
      const raw = Buffer.from(`${pieces.join('')}\r\n`)
      // Only CRLF ends an SMTP line, so whether a dot after an opening bare LF was stuffed is anyone's guess.
      fc.pre(!raw.toString().startsWith('\n.'))
      const wire = dotStuffed(raw)
      await session.begin()
      for (let at = 0; at < wire.length; at += packet) {
        session.socket.write(wire.subarray(at, at + packet))
        await new Promise(setImmediate)
      }
      const [, id] = /^250 OK: queued as (.+)/.exec(await session.reply())
      expect(Buffer.from(await box.raw({ id }))).toEqual(raw)
    },
  )
  await fc.assert(property, { seed: 1182, numRuns: 300 })
})
