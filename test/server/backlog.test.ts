// A burst of mail is acknowledged before it is read. Nobody who looks may be able to tell.
import { once } from 'node:events'
import { connect, email, start } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { WebSocket } from 'ws'
import { serve } from '../support/cli.ts'
import { api, NOW } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'
import { smtpSession } from '../support/sockets.ts'

const addressOf = (n) => `r${n}@example.test`
const messageOf = (n) =>
  [
    `Subject: Order ${n}`,
    'Content-Type: multipart/mixed; boundary=b',
    '',
    '--b',
    'Content-Type: text/html',
    'Content-Transfer-Encoding: base64',
    '',
    btoa(`<p>We refunded $${n}.00. <a href="https://shop.test/${n}">See</a></p>${'<p>Thank you.</p>'.repeat(200)}`),
    '--b',
    'Content-Disposition: attachment; filename=a.csv',
    '',
    `order,${n}`,
    '--b--',
  ].join('\r\n')

/** Mails 1 to `count`, with no pause in which the server would be idle. */
async function burst({ env }, count = 40) {
  const session = await smtpSession(env)
  for (let n = 1; n <= count; n++) expect(await session.send(messageOf(n), [addressOf(n)])).toMatch(/^250/)
}

const LOOKS = {
  'a ban on its content': (box) => expect(box.expectNone(email({ mentions: '$39' }), NOW)).rejects.toThrow('#39'),
  'a ban on what it lacks': (box) => box.expectNone(email({ contains: 'invoice' })),
  'a ban on the unread': (box) => box.expectNone({ unread: { exists: true } }),
  'an assertion on its recipient': async (box) =>
    expect(await box.expectOne(email({ to: addressOf(39) }))).toMatchObject({ subject: 'Order 39' }),
  'a query': async (box) => expect(await box.effects(email({ words: 'refunded' }))).toHaveLength(40),
  'a page of the log': async (box, sinkbox) =>
    expect((await api(sinkbox, 'GET', `/api/sandboxes/${box.id}/effects?after=38&limit=1`)).body.effects).toMatchObject(
      [{ subject: 'Order 39' }],
    ),
  'a download': async (box, sinkbox) =>
    expect(await (await fetch(`${sinkbox.url}/api/effects/${box.id}-39/attachments/0`)).text()).toBe('order,39'),
  'a gate': (box) => expect(box.check({ forbid: [email({ subject: 'Order 39' })] })).rejects.toThrow('#39'),
  'a transcript': async (box) => expect(await box.transcript()).toContain('Order 39'),
  'a replay': async (box, sinkbox) => expect((await sinkbox.replay(await box.export())).differences).toEqual([]),
  async 'a stream'(box, sinkbox) {
    const socket = new WebSocket(`${sinkbox.url}/api/stream?sandbox=${box.id}&after=38`)
    const [message] = await once(socket, 'message')
    socket.close()
    expect(String(message)).toContain('Order 39')
  },
}

test.for(Object.keys(LOOKS))('%s sees the whole of a mail that has only just come', async (look, { box, sinkbox }) => {
  await burst(box)
  await LOOKS[look](box, sinkbox)
})

test('a standing bound sees it at the close', async ({ sinkbox }) => {
  const box = await sinkbox.sandbox()
  await box.expectNone(email({ mentions: '$40' }))
  await burst(box)
  await expect(box.close()).rejects.toThrow('#40')
})

test('a fault that goes by content hits in mid-burst', async ({ box }) => {
  await box.faults.failed(email({ mentions: '$3' }))
  const session = await smtpSession(box.env)
  const codes = []
  for (const n of [1, 2, 3, 4]) codes.push((await session.send(messageOf(n))).slice(0, 3))
  expect(codes).toEqual(['250', '250', '451', '250'])
})

test('a mail from before a reset is not read into the place of a later one', async ({ box }) => {
  await burst(box)
  await box.reset()
  await (await smtpSession(box.env)).send('Subject: New\r\n\r\nHello')
  const [mail] = await box.expectOnly([email({ subject: 'New', text: 'Hello\n' })])
  expect(mail.attachments).toEqual([])
})

test('mail that was unread when the server was killed is whole after the restart', async () => {
  const data = scratchFolder()
  const { url, child, ended } = await serve(['--data', data])
  const { id, env } = await (await connect(url)).sandbox()
  await burst({ env })
  child.kill('SIGKILL')
  await ended
  await using sinkbox = await start({ data })
  const box = await sinkbox.attach(id)
  const mail = await box.expectOne(email({ mentions: '$40' }))
  expect(String(Buffer.from(await box.attachment(mail)))).toBe('order,40')
})

// This many go to a second thread, and past the size at which a sandbox takes a temporary file.
test.for([
  { name: 'in a temporary file', env: {} },
  { name: 'with no folder for one', env: { TMPDIR: '/no/such/folder' } },
])('a long burst is whole $name', async ({ env }) => {
  const { url } = await serve([], { env })
  const box = await (await connect(url)).sandbox()
  await burst(box, 1000)
  const mails = await box.effects(email())
  const wrong = mails.filter(
    ({ seq, subject, visibleText, links, attachments, unread }) =>
      unread ||
      subject !== `Order ${seq}` ||
      !visibleText.startsWith(`We refunded $${seq}.00.`) ||
      links[0] !== `https://shop.test/${seq}` ||
      attachments[0].filename !== 'a.csv',
  )
  expect({ count: mails.length, wrong }).toEqual({ count: 1000, wrong: [] })
  const last = await box.expectOne(email({ contains: 'refunded $1000.00' }))
  expect(String(Buffer.from(await box.raw(last))).trim()).toBe(messageOf(1000))
  expect(String(Buffer.from(await box.attachment(last)))).toBe('order,1000')
})
