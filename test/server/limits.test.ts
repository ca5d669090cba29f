import { email, start, webhook } from 'sinkbox'
import { expect, test } from 'vitest'
import { api, post, sendMail, stripeOf } from '../support/clients.ts'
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

test('the keys that Stripe objects share do not count against the memory limit', async () => {
  await using sinkbox = await start({ maxMemoryBytes: 1_800_000 })
  const box = await sinkbox.sandbox()
  for (let count = 0; count < 100; count++)
    await stripeOf(box).charges.create({ amount: 100, currency: 'usd', source: 'tok_visa' })
  await box.expectCount({ kind: 'payment' }, 100)
})
