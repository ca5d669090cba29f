import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib'
import { start, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { api, post } from '../support/clients.ts'
import { openRequest } from '../support/sockets.ts'

const JSON_TYPE = { 'content-type': 'application/json' }

test.for(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS', 'PURGE'])(
  'records %s to any path',
  async (method, { box }) => {
    expect(
      (await fetch(box.webhook.url('/v1/refunds/é'), { method, headers: { authorization: 'Bearer sk_test_1' } }))
        .status,
    ).toBe(200)
    await box.expectOnly([webhook({ method, path: '/v1/refunds/é' })])
  },
)

test('a method that Node cannot parse is still on record', async ({ box }) => {
  expect(await (await openRequest(box, [], { method: 'FROB' })).answer()).toMatch(/^HTTP\/1.1 400/)
  await box.expectOnly([webhook({ method: 'FROB', outcome: 'refused' })])
})

test.for([
  { encoding: 'gzip', pack: gzipSync },
  { encoding: 'br', pack: brotliCompressSync },
  { encoding: 'deflate', pack: deflateSync },
  { encoding: 'deflate', pack: deflateRawSync },
])('a $encoding body matches, and its raw bytes stay packed', async ({ encoding, pack }, { box }) => {
  const packed = pack('{"amount":4000}')
  await post(box, '/', packed, { ...JSON_TYPE, 'content-encoding': encoding })
  const effect = await box.expectOne(webhook({ json: { amount: 4000 } }))
  expect(Buffer.from(await box.raw(effect))).toEqual(packed)
})

test('a gzip file stays opaque', async ({ box }) => {
  await post(box, '/', gzipSync('{"amount":4000}'), { 'content-type': 'application/gzip' })
  const effect = await box.expectOne(webhook())
  expect(effect.json).toBeUndefined()
  expect(effect.text).toBeUndefined()
  expect(effect.warnings).toEqual([])
})

test('repeated query values are all kept, in order', async ({ box }) => {
  await post(box, '/?tag=a&tag=b&__proto__=x')

  await box.expectOne(webhook({ query: { tag: ['a', 'b'] } }))
  await box.expectOne(webhook({ query: { tag: 'b' } }))
  await box.expectNone(webhook({ query: { tag: ['b', 'a'] } }))
  await box.expectNone(webhook({ query: { constructor: { exists: true } } }))
})

test('repeated headers are all kept, in order', async ({ box }) => {
  await (await openRequest(box, ['X-Tag: a', 'X-Tag: b, c'])).answer()
  expect((await box.expectOne(webhook({ headers: { 'X-Tag': 'b, c' } }))).headers['x-tag']).toEqual(['a', 'b, c'])
})

test('every digit of a long number is kept', async ({ box, sinkbox }) => {
  await post(box, '/', '{"id":9007199254740993,"amount":40.10}', JSON_TYPE)
  const effect = await box.expectOne(webhook({ json: { id: 9007199254740993n, amount: 40.1 } }))
  await box.expectNone(webhook({ json: { id: 9007199254740992 } }))
  expect(String(effect.json.id)).toBe('9007199254740993')
  expect(effect.text).toBe('{"id":9007199254740993,"amount":40.10}')

  const found = await api(
    sinkbox,
    'POST',
    `/api/sandboxes/${box.id}/query`,
    '{"match":{"json":{"id":9007199254740993}}}',
  )
  expect(found.text).toContain('"json":{"id":9007199254740993')
})

test('a chunk may end inside a character', async ({ box }) => {
  const body = Buffer.from('{"note":"€40.00"}')
  const { socket } = await openRequest(box, ['Transfer-Encoding: chunked'])
  for (const chunk of [body.subarray(0, 10), body.subarray(10), '']) {
    socket.write(Buffer.concat([`${chunk.length.toString(16)}\r\n`, chunk, '\r\n'].map((part) => Buffer.from(part))))
    await new Promise(setImmediate)
  }
  await box.expectOnly([webhook({ json: { note: '€40.00' }, mentions: '€40' })])
})

test.for([
  ['application/json', '\ufeff{"a":"€"}'],
  ['text/plain', '{"a":"€"}'],
  ['application/vnd.api+json', '{"a":"€"}'],
  ['application/x-www-form-urlencoded', '{"a":"€"}'],
  ['application/json', Buffer.from('\ufeff{"a":"€"}', 'utf16le')],
  ['application/json; charset=windows-1252', Buffer.from('{"a":"\x80"}', 'latin1')],
])('JSON sent as %s matches', async ([type, body], { box }) => {
  await post(box, '/', body, { 'content-type': type })
  await box.expectOne(webhook({ json: { a: '€' } }))
})

test.for([
  { warning: 'is not valid', body: '{"a":', headers: JSON_TYPE },
  { warning: 'not readable as Content-Encoding gzip', body: 'plain', headers: { 'content-encoding': 'gzip' } },
  {
    warning: 'multipart body is broken',
    body: '--b\r\nhalf',
    headers: { 'content-type': 'multipart/form-data; boundary=b' },
  },
  { warning: 'multipart body is broken', body: 'no boundary', headers: { 'content-type': 'multipart/form-data' } },
  {
    warning: 'multipart body is broken',
    body: '--b\r\nContent-Disposition: form-data; name="f"; filename="f"\r\n\r\nhalf',
    headers: { 'content-type': 'multipart/form-data; boundary=b' },
  },
])('a broken body is kept as text, with the warning $warning', async ({ warning, body, headers }, { box }) => {
  await post(box, '/', body, headers)
  expect(await box.expectOne(webhook())).toMatchObject({ text: body, warnings: [expect.stringContaining(warning)] })
})

test('reads an upload, with its fields and its file', async ({ box }) => {
  const upload = new FormData()
  upload.set('note', 'Refund €40.00')
  upload.set('file', new Blob([new Uint8Array([0, 255])]), 'März.bin')
  await post(box, '/upload', upload)
  const [uploaded] = await box.expectOnly([webhook({ form: { note: 'Refund €40.00' }, attachments: ['März.bin'] })])
  expect([...(await box.attachment(uploaded))]).toEqual([0, 255])
})

test('reads a form', async ({ box }) => {
  await post(box, '/form', new URLSearchParams({ To: '+15555550123', Body: 'Refund €40.00 & thanks' }))
  await box.expectOnly([webhook({ form: { To: '+15555550123', Body: 'Refund €40.00 & thanks' } })])
})

test('reads XML', async ({ box }) => {
  await post(box, '/xml', '<total>$40.00</total>', { 'content-type': 'application/xml' })
  await box.expectOnly([webhook({ path: '/xml', mentions: '$40' })])
})

test('a 5 MB body is recorded whole', async ({ box }) => {
  await post(box, '/', JSON.stringify({ filler: 'x'.repeat(5_000_000), last: true }), JSON_TYPE)
  const effect = await box.expectOne(webhook({ json: { last: true } }))
  expect((await box.raw(effect)).length).toBe(5_000_025)
})

test('a body over the limit, as sent or once inflated, gets a 413 and is on record', async () => {
  await using sinkbox = await start({ maxBodyBytes: 1000 })
  const box = await sinkbox.sandbox()
  expect((await post(box, '/', 'x'.repeat(1001))).status).toBe(413)
  expect((await post(box, '/', gzipSync('x'.repeat(100_000)), { 'content-encoding': 'gzip' })).status).toBe(413)
  await box.expectCount(webhook({ outcome: 'refused' }), 2)
})

test('a client that leaves in mid-body is on record once', async ({ box }) => {
  const { socket } = await openRequest(box, ['Content-Length: 100'])
  socket.end('{"half":')
  await box.expectOnly([webhook({ outcome: 'refused', text: '{"half":' })])
})

describe('scripted answers', () => {
  test('set the status, headers and body, for the requests that match', async ({ box }) => {
    await box.webhook.answer({ status: 201, headers: { 'X-Id': '7' }, body: { id: 7 } }, { path: '/orders' })
    await box.webhook.answer({ status: 503, body: 'busy', times: 1 })

    const replies = []
    for (const path of ['/orders', '/orders', '/other']) {
      const response = await post(box, path)
      replies.push({ status: response.status, id: response.headers.get('x-id'), body: await response.text() })
    }
    expect(replies).toEqual([
      { status: 503, id: null, body: 'busy' },
      { status: 201, id: '7', body: '{"id":7}' },
      { status: 200, id: null, body: '{"ok":true}' },
    ])
    expect((await box.effects()).map((effect) => effect.response.status)).toEqual([503, 201, 200])
  })

  test('are checked when they are set', async ({ box }) => {
    await expect(box.webhook.answer({ headers: { a: 'b\r\nc: d' } })).rejects.toThrow('a character that HTTP forbids')
    await expect(box.webhook.answer({ staus: 500 })).rejects.toThrow('Did you mean "status"?')
    await expect(box.webhook.answer({}, { pth: '/' })).rejects.toThrow('Did you mean "path"?')
  })
})

test('a path that lacks its slash still reaches the sandbox', async ({ box }) => {
  await fetch(`${box.env.WEBHOOK_URL}orders`)
  await box.expectOnly([webhook({ path: '/orders' })])
})

test('a limit on a value that is no number fails rather than pass it over', async ({ box }) => {
  await post(box, '/', '{"total":"$4,000.00"}')
  await expect(box.expectNone(webhook({ json: { total: { gt: 100 } } }))).rejects.toThrow('not a plain number')
})
