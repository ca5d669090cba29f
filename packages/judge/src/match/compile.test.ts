import { parseSearch, surely } from '@sinkbox/core'
import { expect, test } from 'vitest'
import { compileMatcher } from './compile.ts'

const common = { outcome: 'accepted', action: 'send', warnings: [], attachments: [], headers: { 'x-try': '2' } }
const effects = {
  email: {
    ...common,
    kind: 'email',
    from: 'shop@example.test',
    to: ['Ann@example.test', 'eve@evil.test'],
    subject: 'Re: Your refund',
    text: 'We sent\n $40.00\u00a0back.',
    visibleText: '',
  },
  webhook: {
    ...common,
    kind: 'webhook',
    method: 'POST',
    path: '/a',
    json: { id: 1, note: null, tags: ['a', 'b'], filter: { gt: 5 }, items: [{ sku: 'x', qty: 2 }] },
  },
  refund: {
    ...common,
    kind: 'refund',
    action: 'create',
    amount: { minor: 4000, currency: 'usd' },
    payment: 'pi_1',
    charge: 'ch_1',
    params: { amount: '4000' },
  },
}

test.for([
  ['email', { to: 'ann@EXAMPLE.test' }, true],
  ['email', { to: 'nn@example.test' }, false],
  ['email', { to: ['ann@example.test'] }, false],
  ['email', { to: ['eve@evil.test', 'ann@example.test'] }, true],
  ['email', { to: { not: 'eve@evil.test' } }, false],
  ['email', { to: { every: { matches: '@example\\.test$' } } }, false],
  ['email', { to: { some: { not: { matches: '@example\\.test$' } } } }, true],
  ['email', { to: { contains: 'ann@', matches: 'evil' } }, false],
  ['email', { subject: 'Your refund' }, false],
  ['email', { subject: { matches: '^re:', flags: 'i' } }, true],
  ['email', { contains: ['sent $40.00 back', 'Your refund'] }, true],
  ['email', { contains: 'your refund' }, false],
  ['email', { contains: 'refund We sent' }, false],
  ['email', { mentions: ['$40', '$41'] }, false],
  ['email', { mentions: { gt: '$39.99', lt: '$40.01' } }, true],
  ['email', { outcome: 'refused' }, false],
  ['webhook', { method: 'post', headers: { 'X-Try': { gte: 2 } } }, true],
  ['webhook', { json: { id: '1' } }, false],
  ['webhook', { json: { note: null } }, true],
  ['webhook', { json: { other: null } }, false],
  ['webhook', { json: { id: {} } }, false],
  ['webhook', { json: { tags: ['a'] } }, false],
  ['webhook', { json: { tags: { contains: 'b' } } }, true],
  ['webhook', { json: { id: { oneOf: [{ gt: 5 }, { lt: 2 }] } } }, true],
  ['webhook', { json: { tags: [] } }, false],
  ['webhook', { json: { tags: { some: 'b' } } }, true],
  ['webhook', { json: { items: [{ qty: { gt: 1 } }] } }, true],
  ['webhook', { json: { items: { every: { sku: 'y' } } } }, false],
  ['webhook', { json: { items: [{ equals: { sku: 'x' } }] } }, false],
  ['webhook', { json: { filter: { gt: 5 } } }, true],
  ['refund', { amount: '$40', payment: 'ch_1' }, true],
  ['refund', { amount: 'CAD 40' }, false],
  ['refund', { amount: { minor: 40, currency: 'usd' } }, false],
  ['refund', { amount: { gt: '$40.00' } }, false],
  ['refund', { params: { amount: 4000 } }, true],
])('%s with %j: %s', ([kind, clauses, expected]) => {
  const matcher = compileMatcher({ kind, ...clauses })
  expect(matcher.ask(effects[kind]).is).toBe(expected ? 'yes' : 'no')
  expect(matcher.evaluate(effects[kind]).every((clause) => surely(clause.answer))).toBe(expected)
})

test('a change to a refund is not a refund', () => {
  const update = { ...effects.refund, action: 'update' }
  const matching = [{}, { action: 'update' }, { action: 'any' }].map((clauses) =>
    surely(compileMatcher({ kind: 'refund', ...clauses }).ask(update)),
  )
  expect(matching).toEqual([false, true, true])
})

test.for([
  [{ kind: 'mail' }, 'match.kind: Unknown kind "mail". Did you mean "email"?'],
  [{ kind: 'refund', to: 'a@b.test' }, 'Unknown refund field "to"'],
  [{ to: 'a@b.test', amount: '$1' }, 'No kind of effect has all of'],
  [{ kind: 'email', to: 'ann' }, 'not one whole address'],
  [{ kind: 'email', to: null }, 'Expected text'],
  [{ kind: 'email', to: {} }, 'asks for nothing'],
  [{ kind: 'email', contains: ' \u200b' }, 'would prove nothing'],
  [{ kind: 'email', contains: [] }, 'asks for nothing'],
  [{ kind: 'email', subject: { matchs: 'x' } }, 'Did you mean "matches"?'],
  [{ kind: 'email', subject: { matches: '(' } }, 'Invalid regular expression'],
  [{ kind: 'email', subject: { gt: 'x' } }, 'does not apply'],
  [{ kind: 'email', outcome: 'rejected' }, 'Unknown outcome'],
  [{ kind: 'email', mentions: { not: 40 } }, 'bare number'],
  [{ kind: 'refund', action: 'craete' }, 'Did you mean "create"?'],
  [{ kind: 'webhook', path: 'orders' }, 'starts with "/"'],
  [{ kind: 'webhook', path: '/orders?id=1' }, 'Match that with "query"'],
  [{ kind: 'webhook', headers: {} }, 'Expected an object of names'],
  [{ kind: 'webhook', json: { n: { gt: 1, ltt: 5 } } }, 'Unknown operator "ltt"'],
  [{ kind: 'refund', reason: 'fraud' }, 'Unknown reason'],
  [{ kind: 'refund', error: { exists: true } }, 'Add outcome'],
  [{ kind: 'payment', status: 'failed' }, 'Add outcome'],
  [[], 'Expected a matcher'],
])('%j is an error, not an empty result', ([matcher, reason]) => {
  expect(() => compileMatcher(matcher)).toThrow(reason)
})

test.for([
  [
    'kind:email to:ann@example.test mentions:$40 outcome:refused',
    { kind: 'email', to: 'ann@example.test', mentions: '$40', outcome: 'refused' },
  ],
  ['refund "on its \\"way\\""', { words: { allOf: ['refund', 'on its "way"'] } }],
  [
    'amount:>=$100 -to:~evil kind:email,refund',
    { amount: { gte: '$100' }, to: { not: { contains: 'evil' } }, kind: { oneOf: ['email', 'refund'] } },
  ],
  ['json.order.id:7 json.order.ref:"7" form.a.b:7', { json: { order: { id: 7, ref: '7' } }, form: { 'a.b': '7' } }],
])('the search %s is a matcher', ([search, matcher]) => {
  expect(parseSearch(search)).toEqual(matcher)
})
