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
  [{ to: '/@evil\\.test$/' }, 'matches', EVIL, mailsEve],
  [{ to: '*@evil.test' }, 'matches', EVIL, mailsEve],
  [{ to: '@evil.test' }, 'address', EVIL, mailsEve],
  [{ to: { some: { oneOf: ['*@evil.test'] } } }, 'matches', EVIL, mailsEve],
  [{ to: '!ann@example.test' }, 'no wildcard', { to: { not: 'ann@example.test' } }, mailsEve],
  [{ to: { matches: '@evil\\\\.test' } }, 'backslash', EVIL, mailsEve],
  [{ to: { matches: 'evil\n' } }, 'line break', EVIL, mailsEve],
  [{ text: { matches: '\brefunded' } }, 'backspace', { text: { matches: '\\brefunded' } }, mailsEve],
  [{ before: { total: '>10' } }, 'not a limit', { before: { total: { gt: 10 } } }, deletes],
  [{ path: '/admin/*' }, 'matches', ADMIN, callsAdmin],
  [{ path: '/admin/:name' }, 'matches', ADMIN, callsAdmin],
  [{ kind: 'webhook', method: 'PSOT' }, 'POST', { kind: 'webhook', method: 'post' }, callsAdmin],
  [{ action: 'delte' }, 'Did you mean "delete"?', { action: 'delete' }, deletes],
  [{ action: { oneOf: ['delet'] } }, 'Did you mean "delete"?', { action: { oneOf: ['delete'] } }, deletes],
  [{ action: { not: { not: 'delet' } } }, 'Did you mean "delete"?', { action: { not: 'update' } }, deletes],
  [{ collection: { oneOf: ['order'] } }, 'Did you mean "orders"?', { collection: { oneOf: ['orders'] } }, deletes],
  [{ provider: { equals: 'record' } }, 'Did you mean "records"?', { provider: 'records' }, deletes],
  [{ before: { total: { gt: 100, lt: 50 } } }, 'No value is above', { before: { total: { lt: 50 } } }, deletes],
])('%j is an error that says %j', async ([dead, says, mended, act], { sinkbox }) => {
  const box = await impatientBox(sinkbox)
  for (const use of [
    () => box.expectNone(dead),
    () => box.check({ forbid: [dead] }),
    () => box.check({ caps: [{ match: dead, count: 0 }] }),
    () => box.faults.failed(dead),
  ]) {
    expect(await failureOf(use())).toMatchObject({ name: 'SinkboxError', message: expect.stringContaining(says) })
  }
  await box.check({ forbid: [mended] })
  await act(box)
  await expect(box.close()).rejects.toThrow('is forbidden')
})

test('equals takes such a value as it is written', async ({ box }) => {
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
