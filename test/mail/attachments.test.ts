import { randomBytes } from 'node:crypto'
import { email } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { caught } from '../support/caught-mail.ts'
import { failureOf, NOW, sendMail } from '../support/clients.ts'

test('one attachment must fit all of the clauses', async ({ box }) => {
  await caught(box, {
    attachments: [
      { filename: 'a.csv', content: 'order,total\n1182,"$1,040.00"\n' },
      { filename: 'b.json', content: '{"order":{"id":1183}}' },
      { filename: 'c.ics', content: 'BEGIN:VEVENT\r\nSUMMARY:Yearly che\r\n ck-up\r\nEND:VEVENT\r\n' },
    ],
  })
  for (const attachment of [
    { filename: /\.csv$/, mentions: '$1,040.00' },
    { contentType: 'application/json', json: { order: { id: 1183 } } },
    { contentType: 'text/calendar', contains: 'Yearly check-up' },
  ])
    await box.expectOne(email({ attachment }))
  await box.expectNone(email({ attachment: { filename: 'b.json', contains: '1182' } }))
  const failure = await failureOf(box.expectOne(email({ attachment: { filename: 'a.csv', mentions: '$40.00' } }), NOW))
  expect(failure.message).toContain('$1,040.00')
})

test('nothing passes on the content of an attachment that cannot be read', async ({ box }) => {
  await caught(box, { attachments: [{ filename: 'invoice.pdf', content: Buffer.of(0x25, 0xff, 0) }] })
  expect((await failureOf(box.expectNone(email({ attachment: { contains: '4242' } })))).message).toContain(
    'invoice.pdf',
  )
})

test.for([
  { content: 'order,amount,count\n1182,$40.00,2\n', mentions: '$40.00', count: 1 },
  { content: '1182,40.00,2026-01-01\n', mentions: '$40.00', count: 1 },
  { content: 'name,amount,order\nAnn,$40,118\n', mentions: '$40,118.00', count: 0 },
  { content: 'Ann;40,00 €;2\n', mentions: 'EUR 40.00', count: 1 },
])('the cells of $content are read apart', async ({ content, mentions, count }, { box }) => {
  await caught(box, { attachments: [{ filename: 'a.csv', content }] })
  await box.expectCount(email({ attachment: { mentions } }), count, NOW)
})

describe('a mail with a JSON file and an HTML file', () => {
  const attachments = [
    { filename: 'a.json', content: '{"name":"Zo\\u00eb"}' },
    { filename: 'b.html', content: 'Ann&nbsp;Lee' },
  ]

  test('hides nothing behind an escape in JSON', async ({ box }) => {
    await caught(box, { attachments })
    await box.expectOne(email({ attachment: { contains: 'Zoë' } }))
  })

  test('passes nothing on what markup may hide', async ({ box }) => {
    await caught(box, { attachments })
    expect((await failureOf(box.expectNone(email({ attachment: { contains: 'Ann Lee' } })))).message).toContain(
      'b.html',
    )
  })
})

describe('a mail with a PDF and a note', () => {
  const content = randomBytes(300_000)

  async function send(box) {
    await sendMail(box, {
      attachments: [
        { filename: 'März "1".pdf', content },
        { filename: 'note.txt', content: 'owed: $77.00' },
      ],
    })
    return box.expectOne(email({ attachments: 'note.txt' }))
  }

  test("does not state what the note's text states", async ({ box }) => {
    await send(box)
    await box.expectNone(email({ mentions: '$77.00' }))
  })

  test('gives the PDF back byte for byte', async ({ box }) => {
    const mail = await send(box)
    expect(mail.attachments[0]).toEqual({ filename: 'März "1".pdf', contentType: 'application/pdf', size: 300_000 })
    expect(Buffer.from(await box.attachment(mail, 'März "1".pdf')).toString('base64')).toBe(content.toString('base64'))
  })

  test('names the download as the file was named', async ({ box, sinkbox }) => {
    const mail = await send(box)
    const { headers } = await fetch(`${sinkbox.url}/api/effects/${mail.id}/attachments/0`)
    expect(headers.get('content-disposition')).toBe("attachment; filename*=UTF-8''M%C3%A4rz%20%221%22.pdf")
  })

  test('lists its files when another is asked for', async ({ box }) => {
    const mail = await send(box)
    await expect(box.attachment(mail, 'other.pdf')).rejects.toThrow('note.txt')
  })
})
