import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { email, start, webhook } from 'sinkbox'
import { expect, test } from 'vitest'
import { api, NOW, ORDER, post, sendMail } from '../support/clients.ts'
import { SENDERS } from '../support/senders.ts'
import { dial, smtpSession } from '../support/sockets.ts'

const quietly = (options) => start({ ...options, onWarning() {} })

test('nesting past the limit is refused in its own protocol, and on record', async () => {
  await using sinkbox = await start({ maxDepth: 5 })
  const box = await sinkbox.sandbox()
  const mime = Array.from(
    { length: 5 },
    (_, n) => `Content-Type: multipart/mixed; boundary=b${n}\r\n\r\n--b${n}\r\n`,
  ).join('')
  expect((await post(box, '/', '[[[[[1]]]]]')).status).toBe(200)
  expect((await post(box, '/', '[[[[[[1]]]]]]')).status).toBe(413)
  expect(await (await smtpSession(box.env)).send(`${mime}\r\nhello\r\n`)).toMatch(/^552 The MIME structure is over/)
  await box.expectOnly([webhook(), webhook({ outcome: 'refused' }), email({ outcome: 'refused' })])
})

test('a recipient past the limit gets a 452, and is on record', async () => {
  await using sinkbox = await start({ maxRecipients: 2 })
  const box = await sinkbox.sandbox()
  const { rejectedErrors } = await sendMail(box, { to: ['a@x.test', 'b@x.test', 'c@x.test'] })
  expect(rejectedErrors).toMatchObject([{ responseCode: 452 }])
  await box.expectOnly([email({ to: ['a@x.test', 'b@x.test'] }), email({ to: ['c@x.test'], outcome: 'refused' })])
})

test('a connection past the limit is turned away, and on record', async () => {
  await using sinkbox = await start({ maxConnections: 1 })
  const box = await sinkbox.sandbox()
  await Promise.all([smtpSession(box.env), dial(new URL(box.env.WEBHOOK_URL).port)])
  await expect(sendMail(box)).rejects.toMatchObject({ responseCode: 421 })
  expect((await post(box, '/')).status).toBe(503)
  await box.expectCount({ outcome: 'refused', error: /limit of 1 at once/ }, 2)
})

test('closed sandboxes make way for new ones, and open ones never do', async () => {
  await using sinkbox = await start({ maxSandboxes: 2 })
  const first = await sinkbox.sandbox()
  await sinkbox.sandbox()
  await expect(sinkbox.sandbox()).rejects.toThrow('2 sandboxes are open')
  await first.close()
  await sinkbox.sandbox()
  await expect(first.effects()).rejects.toThrow('No sandbox has the id')
})

test('at the memory limit, closed sandboxes go first, and then senders are refused', async () => {
  await using sinkbox = await quietly({ maxMemoryBytes: 1_000_000 })
  const old = await sinkbox.sandbox()
  const box = await sinkbox.sandbox()
  const body = 'x'.repeat(600_000)
  await post(old, '/', body).then(() => old.close())
  expect((await post(box, '/', body)).status).toBe(200)
  expect((await post(box, '/', body)).status).toBe(503)
  await expect(old.effects()).rejects.toThrow('No sandbox has the id')
  await expect(box.close()).rejects.toThrow('lost 1 effect')
})

test.for([
  { limit: 'idleLifetime', close: false },
  { limit: 'closedLifetime', close: true },
])('a sandbox expires after its $limit', async ({ limit, close }) => {
  await using sinkbox = await start({ [limit]: 200 })
  const { id } = (await api(sinkbox, 'POST', '/api/sandboxes')).body
  if (close) await api(sinkbox, 'POST', `/api/sandboxes/${id}/close`)
  await expect
    .poll(async () => (await api(sinkbox, 'GET', '/api/sandboxes')).body.sandboxes.map((each) => each.id), {
      timeout: 10_000,
    })
    .toEqual(['default'])
})

test('default keeps its newest effects, says so, and passes nothing over the hole', async () => {
  await using sinkbox = await quietly({ maxEffects: 10 })
  const box = await sinkbox.attach()
  await sendMail(box)
  for (let n = 0; n < 11; n++) await post(box, '/')
  expect((await api(sinkbox, 'GET', '/api/sandboxes/default/effects?limit=1')).body).toMatchObject({
    effects: [{ seq: 3 }],
    dropped: 2,
  })
  await expect(box.expectNone(email())).rejects.toThrow('dropped its oldest 2 effects')
  await box.step('afresh')
  await sendMail(box)
  expect((await box.expectOne(email())).seq).toBe(13)
})

test('a regular expression cannot hang the server', async () => {
  await using sinkbox = await quietly({})
  const box = await sinkbox.sandbox()
  const matcher = webhook({ text: /^(a+)+$/ })
  await post(box, '/', `${'a'.repeat(60)}!`)
  await expect(box.expectNone(matcher)).rejects.toThrow('was stopped')
  await box.faults.failed(matcher, { optional: true })
  expect((await post(box, '/', `${'a'.repeat(60)}!`)).status).toBe(503)
  await expect(box.close()).rejects.toThrow('lost 1 effect')
})

test('broken bytes on any port crash nothing, lose nothing and leave no verdict stuck', {
  timeout: 120_000,
}, async () => {
  const warnings = []
  await using sinkbox = await start({ onWarning: (warning) => warnings.push(warning) })
  const box = await sinkbox.sandbox({ world: { ...ORDER, ...SENDERS.records.world } })
  const { env } = box
  const capture = new URL(env.WEBHOOK_URL).port
  const control = new URL(sinkbox.url).port
  const http = (path, headers, body) =>
    `POST ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\nContent-Length: ${body.length}\r\n\r\n${body}`
  const pathOf = (url) => new URL(url).pathname
  const whole = [
    {
      port: env.SMTP_PORT,
      text: `EHLO x\r\nAUTH PLAIN ${btoa(`\0${env.SMTP_USER}\0x`)}\r\nMAIL FROM:<a@b.test>\r\nRCPT TO:<c@d.test>\r\nDATA\r\nSubject: =?utf-8?B?4oKs?=\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\nContent-Type: text/html; charset=gbk\r\n\r\n<style>.a{display:none}</style><p class=a>$1,000.50 code 1234\r\n--b--\r\n.\r\nQUIT\r\n`,
    },
    {
      port: capture,
      text: http(
        pathOf(env.WEBHOOK_URL),
        'Content-Type: multipart/form-data; boundary=b',
        '--b\r\nContent-Disposition: form-data; name="a"; filename="b"\r\n\r\nc\r\n--b--\r\n',
      ),
    },
    {
      port: capture,
      text: http(
        '/v1/refunds?expand[]=charge',
        `Authorization: Bearer ${env.STRIPE_SECRET_KEY}\r\nIdempotency-Key: k`,
        'charge=ch_1182&amount=1&metadata[a]=b',
      ),
    },
    {
      port: capture,
      text: http(
        `/2010-04-01/Accounts/${env.TWILIO_ACCOUNT_SID}/Messages.json`,
        `Authorization: Basic ${btoa(`${env.TWILIO_ACCOUNT_SID}:${env.TWILIO_AUTH_TOKEN}`)}`,
        'To=%2B15555550123&From=Shop&Body=Hi',
      ),
    },
    {
      port: capture,
      text: http(`${pathOf(env.RECORDS_URL)}/notes`, 'Accept: */*', '{"id":12345678901234567890,"a":[{"b":1e5}]}'),
    },
    {
      port: control,
      text: http(
        `/api/sandboxes/${box.id}/query`,
        'Accept: */*',
        '{"match":{"kind":"webhook","json":{"a":{"gt":1}},"mentions":"$1.00"}}',
      ),
    },
  ]
  const damage = fc.array(
    fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\0\r\n%[]{}"=&.<>')))),
    { maxLength: 3 },
  )
  const ending = fc.constantFrom('whole', 'whole', 'whole', 'half-closed', 'reset', 'slow')
  const property = fc.asyncProperty(
    fc.constantFrom(...whole),
    damage,
    ending,
    fc.nat(),
    async ({ port, text }, changes, manner, cut) => {
      const bytes = Buffer.from(text)
      // Counted from the end, where the bodies are.
      for (const [place, byte] of changes) bytes[bytes.length - 1 - (place % (place % 2 ? 40 : bytes.length))] = byte
      const socket = (await dial(port)).resume()
      const start = bytes.subarray(0, cut % bytes.length)
      const rest = bytes.subarray(cut % bytes.length)
      const closed = new Promise((resolve) => socket.on('close', resolve))
      socket.write(start)
      if (manner === 'slow' || manner === 'reset') await sleep(2)
      if (manner === 'reset') socket.resetAndDestroy()
      else socket.end(manner === 'half-closed' ? undefined : rest)
      await closed
    },
  )
  await fc.assert(property, { seed: 1182, numRuns: 1500 })

  expect(warnings).toEqual([])
  const kinds = new Set((await box.effects({})).map(({ kind }) => kind))
  expect(kinds.size, `kinds on record: ${[...kinds]}`).toBeGreaterThanOrEqual(5)
  await box.expectNone(webhook({ path: '/never' }), NOW)
  await (await sinkbox.attach()).expectNone(webhook({ path: '/never' }), NOW)
})
