import { once } from 'node:events'
import { MailpitClient } from 'mailpit-api'
import { connect, email, start } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { WebSocket } from 'ws'
import { serve } from '../support/cli.ts'
import { failureOf, NOW, sendMail } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'
import { LETTER, MAILERS, resendOf } from '../support/mailers.ts'
import { pop3Session } from '../support/pop3.ts'
import { smtpSession } from '../support/sockets.ts'

const clientOf = (box) => new MailpitClient(box.mailpitUrl)
const subjectsIn = async (client) => (await client.listMessages()).messages.map(({ Subject }) => Subject)
const SENT = { From: { Email: 'shop@example.test' }, To: [{ Email: 'ann@example.test' }], Text: 'We refunded $40.00.' }

test.for([
  { way: 'all', remove: (client) => client.deleteMessages() },
  { way: 'by id', remove: async (client) => client.deleteMessages({ IDs: [(await client.getMessageSummary()).ID] }) },
  { way: 'by a search', remove: (client) => client.deleteMessagesBySearch({ query: 'refund' }) },
])('deleting $way empties the inbox, and takes no evidence from a verdict', async ({ remove }, { box }) => {
  await sendMail(box)
  const transcript = await box.transcript()
  await remove(clientOf(box))
  expect(await subjectsIn(clientOf(box))).toEqual([])
  expect(await box.transcript()).toEqual(transcript)
  await box.expectOnly([email({ mentions: '$40' })])
  expect((await failureOf(box.expectNone(email()))).message).toContain('found 1')
})

test('the root serves default, and each sandbox has a prefix', async () => {
  await using sinkbox = await start()
  const [fallback, box] = [await sinkbox.attach(), await sinkbox.sandbox()]
  await sendMail(fallback, { subject: 'Shared' })
  await sendMail(box, { subject: 'Own' })
  const root = new MailpitClient(sinkbox.url)
  expect(await subjectsIn(root)).toEqual(['Shared'])
  await expect(root.getMessageSummary((await clientOf(box).getMessageSummary()).ID)).rejects.toThrow('404')
  await root.deleteMessages()
  expect(await subjectsIn(clientOf(box))).toEqual(['Own'])
  await expect(new MailpitClient(`${sinkbox.url}/sandboxes/none`).listMessages()).rejects.toThrow('404')
})

test.for(Object.keys(MAILERS))('mail that came by %s shows, with a source and its file', async (name, { box }) => {
  await MAILERS[name].send(box, { ...LETTER, bcc: 'audit@example.test', file: { name: 'a.csv', text: '1182' } })
  const client = clientOf(box)
  const message = await client.waitForMessage({ query: 'to:ann has:attachment' })
  expect(message).toMatchObject({
    Subject: LETTER.subject,
    Bcc: [{ Address: 'audit@example.test' }],
    Attachments: [{ FileName: 'a.csv' }],
  })
  expect([message.Text.trim(), message.HTML.trim()]).toEqual([LETTER.text, LETTER.html])
  expect(await (await client.getMessageAttachment(message.ID, message.Attachments[0].PartID)).text()).toBe('1182')
  const source = await client.getMessageSource()
  expect(source).toMatch(/^To: ann@example.test\r$/m)
  expect(await client.getMessageSource()).toBe(source)
})

test('mail that was refused or cancelled is not in the inbox', async ({ box }) => {
  await box.faults.add({ do: 'error', match: email() })
  await failureOf(sendMail(box))
  const { data } = await resendOf(box).emails.send({ ...LETTER, scheduledAt: 'in 1 hour' })
  expect(await subjectsIn(clientOf(box))).toHaveLength(1)
  await resendOf(box).emails.cancel(data.id)
  expect(await subjectsIn(clientOf(box))).toEqual([])
})

test('a mail sent through the API is an effect, which faults can hit', async ({ box }) => {
  await box.faults.add({ do: 'error', match: email(), status: 550 })
  await expect(clientOf(box).sendMessage(SENT)).rejects.toThrow('400')
  await clientOf(box).sendMessage({ ...SENT, Bcc: ['eve@evil.test'], Subject: 'Hi\r\nX-Evil: 1' })
  const mail = await box.expectOne(email({ to: ['ann@example.test', 'eve@evil.test'], mentions: '$40' }))
  expect(mail.headers['x-evil']).toBeUndefined()
})

test('chaos is a fault, and what it refuses is logged and replays', async ({ box, sinkbox }) => {
  const client = clientOf(box)
  for (const trigger of ['Authentication', 'Sender', 'Recipient']) {
    await client.setChaosTriggers({ [trigger]: { ErrorCode: 454, Probability: 100 } })
    expect((await failureOf(sendMail(box))).message).toContain('454')
  }
  await box.faults.liftAll()
  expect((await client.getChaosTriggers()).Recipient.Probability).toBe(0)
  await sendMail(box)
  expect((await box.effects()).map(({ outcome }) => outcome)).toEqual(['faulted', 'faulted', 'faulted', 'accepted'])
  expect((await sinkbox.replay(await box.export())).differences).toEqual([])
})

test('chaos refuses about its share of mail, and loses none of the rest', async ({ box }) => {
  await clientOf(box).setChaosTriggers({ Sender: { ErrorCode: 451, Probability: 50 } })
  const sends = await Promise.allSettled(Array.from({ length: 60 }, () => sendMail(box)))
  const taken = sends.filter(({ status }) => status === 'fulfilled').length
  expect(taken).toBeGreaterThan(5)
  expect(taken).toBeLessThan(55)
  await box.expectCount(email(), taken, NOW)
})

test('what a mail holds is served where it can run nothing', async ({ box }) => {
  await sendMail(box, {
    html: '<script>1</script>',
    attachments: [{ filename: 'ä".html', content: '<script>1</script>' }],
  })
  for (const path of ['/view/latest.html', '/api/v1/message/latest/part/2']) {
    const { status, headers } = await fetch(box.mailpitUrl + path)
    expect(status).toBe(200)
    expect(headers.get('content-security-policy')).toMatch(/^sandbox (?!.*allow-scripts).*default-src 'none'/)
  }
})

test('a mail with only HTML has its links in its text', async ({ box }) => {
  await sendMail(box, { text: undefined, html: '<a href="https://shop.test/verify?a=1&amp;b=2">Verify</a>' })
  expect((await clientOf(box).getMessageSummary()).Text).toContain('https://shop.test/verify?a=1&b=2')
})

test.for([
  ['after:2026-04-01', 'Pacific/Auckland', 1],
  ['before:2026-04-01', '', 0],
  ['before:"2999-04-01 10:00"', 'UTC', 1],
  ['after:2999-04-01T10:00:00Z', '', 0],
])('%s in the zone "%s" finds %i', async ([query, tz, count], { box }) => {
  await sendMail(box)
  expect((await clientOf(box).searchMessages({ query, tz })).messages_count).toBe(count)
})

test.for(['after:soon', 'larger:big', 'username:ann', 'to:', ' '])(
  'deleting by "%s" is refused',
  async (query, { box }) => {
    await sendMail(box)
    await expect(clientOf(box).deleteMessagesBySearch({ query })).rejects.toThrow('400')
    expect(await subjectsIn(clientOf(box))).toHaveLength(1)
  },
)

test.for(['hunter2', 'bounce@z.test', 'to:<ann@example.test>'])(
  'a search for %s finds the mail',
  async (query, { box }) => {
    const attachments = [{ filename: 'in.txt', content: 'hunter2', contentDisposition: 'inline' }]
    await sendMail(box, { envelope: { from: 'bounce@z.test', to: 'ann@example.test' }, attachments })
    expect((await clientOf(box).searchMessages({ query })).messages_count).toBe(1)
  },
)

test("POP3 takes a login's password for a sandbox", async () => {
  const { url, pop3Port } = await serve(['--pop3-port', '0'], { env: { MP_POP3_AUTH: 'ann:secret' } })
  await using sinkbox = await connect(url)
  const box = await sinkbox.sandbox()
  await sendMail(box)
  const { say } = await pop3Session(pop3Port)
  await say(`USER ${box.env.SMTP_USER}`)
  expect((await say('PASS wrong'))[0]).toMatch(/^-ERR/)
  await say('PASS secret')
  expect((await say('STAT'))[0]).toMatch(/^\+OK 1 /)
})

test('the websocket tells of a mail that is deleted at once', async ({ box }) => {
  const socket = new WebSocket(`${box.mailpitUrl.replace('http', 'ws')}/api/events`)
  const types = []
  socket.on('message', (data) => types.push(JSON.parse(String(data)).Type))
  await once(socket, 'open')
  await sendMail(box)
  await clientOf(box).deleteMessages()
  await expect.poll(() => types.filter((type) => type !== 'stats')).toEqual(['new', 'delete', 'truncate'])
  socket.close()
})

test('read, tagged and deleted outlast a restart, and ids stay', async () => {
  const data = scratchFolder()
  async function withClient(work) {
    await using sinkbox = await start({ data })
    return await work(new MailpitClient(sinkbox.url), await sinkbox.attach())
  }
  const before = await withClient(async (client, box) => {
    for (const subject of ['Kept', 'Gone']) await sendMail(box, { subject })
    await client.deleteMessagesBySearch({ query: 'Gone' })
    await client.setTags({ IDs: [(await client.getMessageSummary()).ID], Tags: ['mine'] })
    return client.listMessages()
  })
  expect(before.messages).toMatchObject([{ Subject: 'Kept', Read: true, Tags: ['mine'] }])
  expect(await withClient((client) => client.listMessages())).toEqual(before)
})

test('POP3 needs the token, reads a sandbox by its key, and deletes no evidence', async () => {
  const { url, pop3Port } = await serve(['--pop3-port', '0', '--token', 'secret'])
  await using sinkbox = await connect(url, { token: 'secret' })
  const box = await sinkbox.sandbox()
  await (await smtpSession(box.env)).send('Subject: Grüße\r\n\r\n.\r\n..two\r\n')
  const { say } = await pop3Session(pop3Port)
  await say(`USER ${box.env.SMTP_USER}`)
  for (const line of ['PASS wrong', 'STAT', 'RETR 1']) expect((await say(line))[0]).toMatch(/^-ERR/)
  await say('PASS secret')
  expect((await say('RETR 1')).slice(-4)).toEqual(['Subject: Grüße', '', '.', '..two'])
  for (const line of ['DELE 1', 'QUIT']) await say(line)
  const client = new MailpitClient(box.mailpitUrl, { auth: { username: 'any', password: 'secret' } })
  expect(await subjectsIn(client)).toEqual([])
  await box.expectOne(email())
})
