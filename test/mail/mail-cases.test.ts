import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { email } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { NOW, sendMail } from '../support/clients.ts'
import { dotStuffed, smtpSession } from '../support/sockets.ts'

const read = (name) => readFileSync(new URL(`../cases/mail/${name}`, import.meta.url))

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

describe('what mailparser would lose by itself', () => {
  const mixed = (...parts) =>
    `Content-Type: multipart/mixed; boundary=b\r\n\r\n${parts.map((part) => `--b\r\n${part}\r\n`).join('')}--b--\r\n`
  const part = (type, body) => `Content-Type: ${type}\r\n\r\n${body}`
  const unreadText = (reason) => ({ unread: { text: expect.stringContaining(reason) } })

  test.for([
    ['bytes that are not UTF-8', part('text/plain; charset=utf-8', 'caf\xe9\r\n'), unreadText('not valid UTF-8')],
    ['an unknown charset', part('text/plain; charset=x-what', 'hi\r\n'), unreadText('x-what')],
    ['an unknown transfer encoding', 'Content-Transfer-Encoding: x-uue\r\n\r\nhi\r\n', unreadText('x-uue')],
    [
      'the charset that HTML declares',
      mixed(part('text/html', '<meta charset=windows-1252>\x80')),
      { html: '<meta charset=windows-1252>€' },
    ],
    [
      'several bodies, each as it was sent',
      mixed(part('text/plain', 'a'), part('text/html', '<img src="cid:b">'), part('text/plain', 'c')),
      { text: 'a\nc', html: '<img src="cid:b">' },
    ],
    [
      'an inner multipart that never uses its boundary',
      mixed(part('text/plain', 'a'), part('multipart/mixed; boundary=x', 'b'), part('text/plain', 'c')),
      { text: 'a\nb\n\nc', ...unreadText('never uses its boundary') },
    ],
    ['plain text after a boundary', part('text/plain; boundary=x', 'a\r\n--x\r\n--x--\r\nb\r\n'), { text: 'a\nb\n' }],
    [
      'an empty forwarded mail',
      mixed('Content-Type: message/rfc822\r\n'),
      { attachments: [{ contentType: 'message/rfc822', size: 0 }] },
    ],
    [
      'the type that a file was given',
      mixed(part('application/octet-stream; name=a.pdf', 'a')),
      { attachments: [{ filename: 'a.pdf', contentType: 'application/octet-stream' }] },
    ],
  ])('%s', async ([, raw, expected], { box }) => {
    expect(await capture(box, Buffer.from(raw, 'latin1'))).toMatchObject(expected)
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
