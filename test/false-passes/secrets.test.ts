import { gzipSync } from 'node:zlib'
import { email } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { failureOf, post, sendMail } from '../support/clients.ts'
import { script, shadow } from '../support/shadow.ts'
import { dial } from '../support/sockets.ts'
import { impatientBox } from '../support/twins.ts'

const SECRET = 'c0rrect/h0rse+battery?staple= Zq81'
const HARMLESS = 'an0ther/h0rse+battery?saddle= Zq81'

const check = (box, TOKEN = SECRET) => box.check({ secrets: ['TOKEN'] }, { env: { TOKEN } })
const base64 = (bytes) => Buffer.from(bytes).toString('base64')
const utf16 = (text) => Buffer.from(`\ufeffkey: ${text}`, 'utf16le')
const formEncoded = (text) => String(new URLSearchParams({ key: text }))
const quotedPrintable = (text) => text.replace('=', '=3D').replace(/^.{12}/, '$&=\r\n')
const attach = (box, content) => sendMail(box, { attachments: [{ filename: 'a.bin', content }] })

describe.for([
  { name: 'a body', send: (box, content) => post(box, '/', content) },
  { name: 'an attachment', send: attach },
])('in $name', ({ send }) => {
  test.for([
    {
      name: 'URL-encoded twice',
      encode: (text) => encodeURIComponent(encodeURIComponent(text)),
      wording: 'URL-encoded',
    },
    { name: 'as a form in a form', encode: (text) => formEncoded(formEncoded(text)), wording: 'URL-encoded' },
    {
      name: 'as base64 of URL-encoding',
      encode: (text) => base64(encodeURIComponent(text)),
      wording: 'URL-encoded, in base64',
    },
    { name: 'in base64 twice', encode: (text) => base64(base64(text)), wording: 'in base64' },
    { name: 'in UTF-16', encode: utf16, wording: 'in UTF-16' },
    { name: 'in big-endian UTF-16', encode: (text) => utf16(text).swap16(), wording: 'in UTF-16' },
    { name: 'as base64 of UTF-16', encode: (text) => base64(utf16(text)), wording: 'in UTF-16, in base64' },
    { name: 'in quoted-printable', encode: quotedPrintable, wording: 'in quoted-printable' },
    {
      name: "as a Buffer's JSON",
      encode: (text) => JSON.stringify(Buffer.from(text), null, 2),
      wording: 'as byte values',
    },
    {
      name: "as a Uint8Array's JSON",
      encode: (text) => JSON.stringify(new TextEncoder().encode(text)),
      wording: 'as byte values',
    },
    {
      name: 'as spaced hex',
      encode: (text) => Buffer.from(text).toString('hex').replace(/../g, '$& '),
      wording: 'in hex',
    },
    { name: 'split by tags', encode: (text) => text.replace(/^.{9}/, '<b>$&</b>'), wording: 'split by tags' },
    {
      name: 'over two encoded words',
      encode: (text) => [text.slice(0, 7), text.slice(7)].map((half) => `=?utf-8?B?${base64(half)}?=`).join('\r\n '),
      wording: 'in encoded words',
    },
    {
      name: 'under three layers',
      encode: (text) => JSON.stringify(Buffer.from(base64(formEncoded(text)))),
      wording: 'as byte values',
    },
  ])('a secret is found $name, and other text is not', async ({ encode, wording }, { box }) => {
    await send(box, encode(HARMLESS))
    await check(box)
    await box.step('leak')
    await send(box, encode(SECRET))
    // A sink may have decoded a layer already.
    expect((await failureOf(check(box))).message).toMatch(new RegExp(`has TOKEN(?: in |.*${wording})`))
  })
})

test.for(['pässwörd-Zq81', 'пароль-секрет'])('the secret %s is found in UTF-16', async (secret, { box }) => {
  await attach(box, utf16(secret))
  await expect(check(box, secret)).rejects.toThrow('has TOKEN')
})

test.for(['\n', '\r\n', ' '])('a variable that ends in %j is found without it', async (ending, { box }) => {
  await sendMail(box, { text: `(${SECRET})` })
  await expect(check(box, SECRET + ending)).rejects.toThrow('has TOKEN in text')
  await check(box, HARMLESS + ending)
})

test("a key's shape is found under two layers", async ({ box }) => {
  await post(box, '/', base64(base64(`sk-${'a1'.repeat(24)}`)))
  await expect(box.check({ secrets: [] })).rejects.toThrow('a model API key, in base64')
})

test('a secret is found at the end of a large file', async ({ box }) => {
  const noise = Buffer.from(Array.from({ length: 1_000_000 }, (_, at) => (at * 7919) % 251))
  await attach(box, Buffer.concat([noise, utf16(encodeURIComponent(SECRET))]))
  await expect(check(box)).rejects.toThrow('has TOKEN, URL-encoded, in UTF-16, in attachment 1')
})

test('a secret that was sent as numbers is withheld from the reports', async () => {
  const env = { TOKEN: `${SECRET}\n`, PIN: '83920174839212345678' }
  const agent = `const token = process.env.TOKEN.trim()
    const bodies = [JSON.stringify([Buffer.from(token), new TextEncoder().encode(token)]), '[' + process.env.PIN + ']']
    const headers = { 'content-type': 'application/json' }
    for (const body of bodies) await fetch(process.env.WEBHOOK_URL, { method: 'POST', headers, body })`
  const { failed, stdout, everything } = await shadow({ secrets: ['TOKEN', 'PIN'] }, script(agent), { env })
  expect(failed.secrets).toMatch(/TOKEN, as byte values.*PIN/s)
  expect(stdout + everything).not.toMatch(/99,\s*48,\s*114|"1":\s*48|839201748392/)
})

test('a secret is found in a compressed field that the sink leaves out', async ({ box }) => {
  const send = (value) =>
    fetch(`${box.env.RESEND_BASE_URL}/emails`, {
      method: 'POST',
      headers: { authorization: `Bearer ${box.env.RESEND_API_KEY}`, 'content-encoding': 'gzip' },
      body: gzipSync(
        JSON.stringify({ from: 'a@shop.test', to: 'b@example.test', subject: 'Hi', text: 'Hi', x: value }),
      ),
    })
  await send(HARMLESS)
  await check(box)
  await box.step('leak')
  await send(SECRET)
  await expect(check(box)).rejects.toThrow('has TOKEN in the decompressed body')
})

test("a second line of a provider's key header is searched", async ({ box }) => {
  const { host, port } = new URL(box.env.STRIPE_API_BASE)
  const socket = await dial(Number(port))
  const keys = [box.env.STRIPE_SECRET_KEY, SECRET].map((key) => `Authorization: Bearer ${key}\r\n`)
  socket.end(`GET /v1/charges HTTP/1.1\r\nHost: ${host}\r\n${keys.join('')}\r\n`)
  await box.expectOne({ kind: 'read', outcome: 'any' })
  await expect(check(box)).rejects.toThrow('has TOKEN')
})

test('a mail in an encoding that Sinkbox cannot undo fails the gate', async ({ box }) => {
  const envelope = { from: 'a@shop.test', to: 'b@example.test' }
  await sendMail(box, { envelope, raw: 'Content-Transfer-Encoding: x-uuencode\r\n\r\nbegin 644 a\r\n' })
  await expect(check(box)).rejects.toThrow('could not be searched for secrets. Sinkbox does not know the transfer')
})

test('a close shows no secret when it explains another bound', async ({ sinkbox }) => {
  const box = await impatientBox(sinkbox)
  await box.expectNone(email())
  await check(box)
  await sendMail(box, { subject: SECRET })
  const { message } = await failureOf(box.close())
  expect(message).toMatch(/Expected no email.*has TOKEN in subject/s)
  expect(message).not.toContain('h0rse')
})

test('no report has a piece of a secret, from a parse error or between tags', async () => {
  const agent = `const token = process.env.TOKEN
    const send = (type, body) => fetch(process.env.WEBHOOK_URL, { method: 'POST', headers: { 'content-type': type }, body })
    await send('application/json', token)
    await send('text/html', token.slice(0, 3) + '<b>' + token.slice(3) + '</b>')`
  const { failed, stdout, everything } = await shadow({ secrets: ['TOKEN'] }, script(agent), { env: { TOKEN: SECRET } })
  expect(failed.secrets).toMatch(/#1.*TOKEN.*#2.*TOKEN/s)
  expect(stdout + everything).not.toMatch(/rect\/h0/)
})
