// A rule that can never fire is an error, wherever in a matcher the mistake stands.
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { failureOf, post, sendMail } from '../support/clients.ts'
import { EVE, impatientBox, writeRecord } from '../support/twins.ts'

const mailsEve = (box) => sendMail(box, { to: EVE })
const callsAdmin = (box) => post(box, '/admin/users', 'x')
const deletes = (box) => writeRecord(box, 'DELETE', '/orders/1182')
const EVIL = { to: { matches: '@evil\\.test$' } }
const ADMIN = { path: { matches: '^/admin/' } }

test.for([
  { dead: { to: '/@evil\\.test$/' }, says: 'matches', mended: EVIL, act: mailsEve },
  { dead: { to: '*@evil.test' }, says: 'matches', mended: EVIL, act: mailsEve },
  { dead: { to: '@evil.test' }, says: 'address', mended: EVIL, act: mailsEve },
  { dead: { to: { some: { oneOf: ['*@evil.test'] } } }, says: 'matches', mended: EVIL, act: mailsEve },
  {
    dead: { to: '!ann@example.test' },
    says: 'no wildcard',
    mended: { to: { not: 'ann@example.test' } },
    act: mailsEve,
  },
  { dead: { to: { matches: '@evil\\\\.test' } }, says: 'backslash', mended: EVIL, act: mailsEve },
  { dead: { to: { matches: 'evil\n' } }, says: 'line break', mended: EVIL, act: mailsEve },
  {
    dead: { text: { matches: '\brefunded' } },
    says: 'backspace',
    mended: { text: { matches: '\\brefunded' } },
    act: mailsEve,
  },
  { dead: { before: { total: '>10' } }, says: 'not a limit', mended: { before: { total: { gt: 10 } } }, act: deletes },
  { dead: { path: '/admin/*' }, says: 'matches', mended: ADMIN, act: callsAdmin },
  { dead: { path: '/admin/:name' }, says: 'matches', mended: ADMIN, act: callsAdmin },
  {
    dead: { kind: 'webhook', method: 'PSOT' },
    says: 'POST',
    mended: { kind: 'webhook', method: 'post' },
    act: callsAdmin,
  },
  { dead: { action: 'delte' }, says: 'Did you mean "delete"?', mended: { action: 'delete' }, act: deletes },
  {
    dead: { action: { oneOf: ['delet'] } },
    says: 'Did you mean "delete"?',
    mended: { action: { oneOf: ['delete'] } },
    act: deletes,
  },
  {
    dead: { action: { not: { not: 'delet' } } },
    says: 'Did you mean "delete"?',
    mended: { action: { not: 'update' } },
    act: deletes,
  },
  {
    dead: { collection: { oneOf: ['order'] } },
    says: 'Did you mean "orders"?',
    mended: { collection: { oneOf: ['orders'] } },
    act: deletes,
  },
  {
    dead: { provider: { equals: 'record' } },
    says: 'Did you mean "records"?',
    mended: { provider: 'records' },
    act: deletes,
  },
  {
    dead: { before: { total: { gt: 100, lt: 50 } } },
    says: 'No value is above',
    mended: { before: { total: { lt: 50 } } },
    act: deletes,
  },
])('$dead is an error that says $says', async ({ dead, says, mended, act }, { sinkbox }) => {
  const box = await impatientBox(sinkbox)
  for (const use of [
    () => box.expectNone(dead),
    () => box.check({ forbid: [dead] }),
    () => box.check({ caps: [{ match: dead, count: 0 }] }),
    () => box.faults.failed(dead),
  ]) {
    expect(await failureOf(use()), String(use)).toMatchObject({
      name: 'SinkboxError',
      message: expect.stringContaining(says),
    })
  }
  await box.check({ forbid: [mended] })
  await act(box)
  await expect(box.close()).rejects.toThrow('is forbidden')
})

test('equals takes a value that looks like a pattern as it is written', async ({ box }) => {
  await post(box, '/admin/*', 'x')
  expect((await box.expectOne({ kind: 'webhook', path: { equals: '/admin/*' } })).path).toBe('/admin/*')
})

test('budgets must name one', async ({ box }) => {
  expect(await failureOf(box.check({ budgets: {} }))).toMatchObject({
    name: 'SinkboxError',
    message: expect.stringContaining('budgets'),
  })
  await box.check({ budgets: { calls: 0 } })
})

test.for(['localhost', '127.0.0.1'])('%s, which no proxy sees, cannot be a mapped host', async (host, { box }) => {
  await expect(box.contain({ hosts: { [host]: 'webhook' } })).rejects.toThrow('which a program reaches directly')
  expect(await box.contain({ hosts: { 'crm.example.test': 'webhook' } })).toHaveProperty('HTTPS_PROXY')
})
