// What a suite does with Mailpit, through its npm client. It is played against both servers.
import { once } from 'node:events'
import { MailpitClient } from 'mailpit-api'
import nodemailer from 'nodemailer'
import { expect } from 'vitest'
import { WebSocket } from 'ws'
import { pop3Session } from '../support/pop3.ts'
import { smtpSession } from '../support/sockets.ts'

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
)

const mailsFor = (app) => [
  { subject: 'Your refund', to: 'Ann Lee <ann@example.test>', text: 'We refunded $40.00.\nThank you.' },
  {
    subject: 'Receipt 1182',
    to: ['joann@example.test', '"Müller, Bo" <bo+vip@example.test>'],
    cc: 'Cy <cy@example.test>',
    bcc: 'audit@example.test',
    replyTo: 'Help <help@shop.test>',
    text: 'Your receipt.',
    html: `<p style="border-radius:4px">Your <b>lamp</b> is paid.</p><img src="cid:logo"><a href="${app}/ok"></a><a href="${app}/gone"></a><a href="${app}/moved"></a>`,
    headers: { 'X-Tags': 'orders, bad!tag', 'List-Unsubscribe': '<https://shop.test/stop>, <mailto:stop@shop.test>' },
    attachments: [
      { filename: 'logo.png', content: PIXEL, cid: 'logo' },
      { filename: 'ledger.csv', content: '1182,40.00' },
    ],
  },
  {
    subject: 'Grüße aus Köln',
    from: 'news@shop.test',
    to: 'dee@example.test',
    text: `${'Ein langer Satz. '.repeat(200)}\n.dot`,
  },
]

const SEARCHES = [
  'refund',
  'REFUND',
  'lamp',
  'köln',
  'ledger.csv',
  'audit',
  '"your refund"',
  '"refund your"',
  'subject:refund',
  'subject:"Receipt 1182"',
  'subject:Your refund',
  'to:ann@example.test',
  'to:"ann lee"',
  'to:audit',
  'bcc:audit',
  'cc:cy',
  'from:news',
  'reply-to:help',
  'addressed:audit',
  'message-id:mail-1@',
  '-to:ann',
  '!subject:receipt',
  'to:ann -lamp',
  '-"your refund"',
  'tag:orders',
  'tag:order',
  'tag:"bad tag"',
  'tag:VIP',
  'is:tagged',
  '-is:tagged',
  'is:unread',
  'is:read',
  'has:attachment',
  '-has:attachment',
  'has:inline',
  'larger:3k',
  'smaller:1000',
  'after:2020-01-01',
  'before:2020/01/01',
  'unknown:prefix',
  'nothing-has-this',
]

/** Resolves to the answer of each step, by the step's name. A refusal counts by its status. */
export async function play({ url, smtpPort, pop3Port }, app) {
  const client = new MailpitClient(url)
  const smtp = nodemailer.createTransport({ host: '127.0.0.1', port: smtpPort })
  const answers = {}
  async function step(name, work) {
    answers[name] = await Promise.resolve()
      .then(work)
      .catch((error) => ({ refused: error.responseCode ?? /\b[45]\d\d\b/.exec(error.message)?.[0] ?? error.message }))
    return answers[name]
  }
  const subjectsOf = ({ messages }) => messages.map(({ Subject }) => Subject)
  const statusOf = async (path, init?) => (await fetch(url + path, { redirect: 'manual', ...init })).status

  await step('an empty list', () => client.listMessages())
  await step('the latest of none', () => client.getMessageSummary())
  for (const [position, mail] of mailsFor(app).entries()) {
    const fixed = {
      messageId: `<mail-${position}@shop.test>`,
      date: new Date('2026-04-01T12:00:00Z'),
      baseBoundary: 'b',
    }
    await smtp.sendMail({ from: 'Shop <shop@example.test>', ...fixed, ...mail })
    // Mailpit sorts by the millisecond.
    await new Promise((resolve) => setTimeout(resolve, 5))
  }

  const { messages } = await step('the list', () => client.waitForMessages({ count: 3 }))
  const [news, receipt, refund] = messages.map(({ ID }) => ID)
  await step('a page', () => client.listMessages(1, 1))
  await step('a page past the end', () => client.listMessages(9, 1))
  for (const query of SEARCHES)
    await step(`search ${query}`, async () => subjectsOf(await client.searchMessages({ query })))
  await step('a page of a search', () => client.searchMessages({ query: 'to:example', start: 1, limit: 1 }))
  await step('a search for nothing', () => statusOf('/api/v1/search'))

  await step('a plain message', () => client.getMessageSummary(refund))
  const rich = await step('a rich message', () => client.getMessageSummary(receipt))
  await step('a wait for a message', () => client.waitForMessage({ query: 'subject:refund' }))
  await step('an unknown message', () => client.getMessageSummary('a'.repeat(22)))
  await step('the list after reading', () => client.listMessages())
  await step('the latest message', () => client.getMessageSummary())
  await step('headers', () => client.getMessageHeaders(receipt))
  await step('the source', () => client.getMessageSource(receipt))
  for (const { FileName, PartID } of [...rich.Attachments, ...rich.Inline]) {
    await step(`the part ${FileName}`, async () => {
      const blob = await client.getMessageAttachment(receipt, PartID)
      return [blob.type, Buffer.from(await blob.arrayBuffer()).toString('hex')]
    })
  }
  await step('an unknown part', () => client.getMessageAttachment(receipt, '9'))
  await step('the text view', () => client.renderMessageText(refund))
  await step('the HTML view', () => client.renderMessageHTML(receipt))
  await step('the HTML view of plain text', () => client.renderMessageHTML(refund))
  await step('the view of the latest', () => statusOf('/view/latest?query=refund'))
  await step('a doubled slash', async () => (await fetch(`${url}//view/${refund}.txt`)).text())
  await step('the health checks', () => Promise.all([statusOf('/livez'), statusOf('/readyz')]))
  await step('a foreign origin', () => statusOf('/api/v1/messages', { headers: { origin: 'https://evil.test' } }))

  const byUrl = ({ Errors, Links }) => ({ Errors, Links: Links.toSorted((a, b) => a.URL.localeCompare(b.URL)) })
  await step('the link check', async () => byUrl(await client.linkCheck(receipt)))
  await step('the link check with redirects', async () => byUrl(await client.linkCheck(receipt, true)))
  await step('the HTML check', async () => {
    const report = await client.htmlCheck(receipt)
    const warning = report.Warnings.find(({ Slug }) => Slug === 'css-border-radius')
    const gmail = warning.Results.findLast(({ Name }) => Name.startsWith('Gmail'))
    return [
      Object.keys(report.Total),
      Object.keys(warning),
      Object.keys(warning.Score),
      warning.Score.Found,
      Object.keys(gmail),
      gmail.Support,
    ]
  })
  await step('the HTML check of plain text', () => client.htmlCheck(refund))
  await step('the spam check', () => client.spamAssassinCheck(receipt))
  await step('a release', () => client.releaseMessage(receipt, { To: ['ann@example.test'] }))

  const readStates = async () => (await client.listMessages()).messages.map(({ Read }) => Read)
  for (const request of [
    { Read: false },
    { Read: true, IDs: [news] },
    { Read: true, Search: 'refund' },
    { Read: true },
  ])
    await step(`marking ${Object.keys(request)} ${request.Read}`, async () => [
      await client.setReadStatus(request),
      await readStates(),
    ])

  const tagStates = async () => [await client.getTags(), (await client.listMessages()).messages.map(({ Tags }) => Tags)]
  await step('the tags', tagStates)
  await step('setting tags', async () => [
    await client.setTags({ IDs: [news, refund], Tags: ['Zed', 'orders'] }),
    await tagStates(),
  ])
  await step('renaming a tag', async () => [await client.renameTag('orders', 'sales 1'), await tagStates()])
  await step('deleting a tag', async () => [await client.deleteTag('Zed'), await tagStates()])
  await step('renaming an unknown tag', () => client.renameTag('none', 'some'))
  await step('the info', async () => {
    const { Messages, Unread, Tags, RuntimeStats, Version } = await client.getInfo()
    return [Messages, Unread, Tags, RuntimeStats.SMTPAccepted, typeof Version]
  })
  await step('the switches', () => client.getConfiguration())

  const letter = {
    From: { Email: 'api@shop.test', Name: 'Api' },
    To: [{ Email: 'eve@example.test', Name: 'Eve' }],
    Subject: 'Sent',
  }
  const extras = {
    Cc: [{ Email: 'cy@example.test' }],
    Bcc: ['audit@example.test'],
    Text: 'Plain',
    HTML: '<p>Rich</p>',
    Tags: ['sent'],
    Headers: { 'X-Order': '1182' },
    Attachments: [{ Filename: 'a.txt', Content: btoa('Attached') }],
  }
  const { ID: sent } = await step('sending', () => client.sendMessage({ ...letter, ...extras }))
  await step('a sent message', async () => {
    const { MessageID: _id, Date: _date, ...message } = await client.getMessageSummary(sent)
    return [message, (await client.getMessageHeaders(sent))['X-Order']]
  })
  const flaws = {
    'no sender': { From: {} },
    'no recipient': { To: [] },
    'a bad address': { To: [{ Email: 'eve' }] },
    'a second subject': { Headers: { Subject: 'x' } },
  }
  for (const [name, flaw] of Object.entries(flaws))
    await step(`sending with ${name}`, () => client.sendMessage({ ...letter, ...flaw }))

  await step('no chaos', () => client.getChaosTriggers())
  for (const [trigger, ErrorCode] of Object.entries({ Sender: 452, Recipient: 550, Authentication: 535 })) {
    await step(`chaos at ${trigger}`, () => client.setChaosTriggers({ [trigger]: { ErrorCode, Probability: 100 } }))
    await step(`SMTP under chaos at ${trigger}`, async () => {
      const { say } = await smtpSession({ SMTP_PORT: smtpPort }, { login: false })
      const codes = []
      for (const line of [`AUTH PLAIN ${btoa('\0a\0b')}`, 'MAIL FROM:<a@shop.test>', 'RCPT TO:<b@example.test>'])
        if (!(codes.at(-1) >= 400)) codes.push(Number.parseInt(await say(line), 10))
      await say('QUIT')
      return codes
    })
  }
  await step('chaos with a bad code', () => client.setChaosTriggers({ Sender: { ErrorCode: 250, Probability: 1 } }))
  await step('the end of chaos', () => client.setChaosTriggers({}))

  await step('POP3', async () => {
    const wrong = await pop3Session(pop3Port)
    const { say } = await pop3Session(pop3Port)
    const signs = []
    for (const line of ['USER a', 'PASS wrong']) signs.push((await wrong.say(line))[0][0])
    for (const line of ['USER a', 'PASS b', 'NOOP', 'RETR 9', 'DELE 2', 'RSET', 'DELE 1'])
      signs.push(`${line} ${(await say(line))[0][0]}`)
    const body = (await say('RETR 4')).slice(1).join('\r\n').trim()
    const top = (await say('TOP 4 0')).find((line) => line.startsWith('Subject'))
    answers["≠ POP3's `RETR` and `TOP`"] = (await say('RETR 4')).at(-1)
    await say('QUIT')
    await expect.poll(async () => (await client.listMessages()).total).toBe(3)
    return [signs, body, top, subjectsOf(await client.listMessages())]
  })
  await step('POP3 listings', async () => {
    const { say } = await pop3Session(pop3Port)
    for (const line of ['USER a', 'PASS b']) await say(line)
    return [(await say('STAT'))[0].split(' ', 2), (await say('UIDL')).slice(1), (await say('LIST')).length]
  })

  await step('events', async () => {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/api/events`)
    const heard = []
    socket.on('message', (data) =>
      heard.push(
        ...String(data)
          .split('\n')
          .map((line) => JSON.parse(line)),
      ),
    )
    await once(socket, 'open')
    async function next(type) {
      await expect.poll(() => heard.some(({ Type }) => Type === type), { timeout: 5000 }).toBe(true)
      return heard.splice(
        heard.findIndex(({ Type }) => Type === type),
        1,
      )[0].Data
    }
    await smtp.sendMail({ from: 'shop@example.test', to: 'ann@example.test', subject: 'Live', text: 'Now' })
    const { ID, Subject, To, Read } = await next('new')
    await client.setReadStatus({ Read: true, IDs: [ID] })
    const read = await next('update')
    await client.setTags({ IDs: [ID], Tags: ['live'] })
    const tagged = await next('update')
    await client.deleteMessages({ IDs: [ID] })
    const events = [{ Subject, To, Read }, read, tagged, await next('delete'), Object.keys(await next('stats'))]
    await step('deleting by a search', async () => [
      await client.deleteMessagesBySearch({ query: 'refund' }),
      subjectsOf(await client.listMessages()),
    ])
    await step('deleting an unknown id', async () => [
      await client.deleteMessages({ IDs: ['none'] }),
      subjectsOf(await client.listMessages()),
    ])
    await step('deleting all', async () => [await client.deleteMessages(), await client.listMessages()])
    events.push(await next('truncate'))
    socket.close()
    return events
  })

  // Each of these is a row of the guide's table of differences.
  await smtp.sendMail({
    from: 'shop@example.test',
    to: 'ann@example.test',
    text: 'only-in-text a-b',
    html: '<a href="https://shop.test/a">Open</a>',
  })
  const countOf = async (query) => (await client.searchMessages({ query })).messages_count
  await step('≠ The text part', () => countOf('only-in-text'))
  await step('≠ `_` and `%`', () => countOf('to:a_n'))
  await step('≠ A bad date', () => countOf('after:soon'))
  await step('≠ Malformed JSON', () => statusOf('/api/v1/messages', { method: 'DELETE', body: '{"IDs":' }))
  return answers
}
