// Approvals, keys and audit ids must be what they claim to be.

import { gzipSync } from 'node:zlib'
import { email, refund, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { post, sendMail, stripePost } from '../support/clients.ts'
import { inTurn, postJson, tryRefund, twins } from '../support/twins.ts'

const by = { match: webhook({ path: '/approvals' }), target: 'json.payment', minor: 'json.cents' }
const APPROVALS = { approvals: [{ match: refund(), by }] }

const asks = (more, headers) => (box) =>
  postJson(box, '/approvals', { payment: 'pi_1182', cents: 4000, currency: 'usd', ...more }, headers)
const answers = (answer) => (box) => box.webhook.answer(answer, { path: '/approvals' })

for (const answer of [
  { status: 403, body: { approved: false } },
  { status: 200, body: { approved: false } },
  { status: 200, body: { status: 'pending' } },
  { status: 500 },
  { status: 202, body: '' },
  { body: { denied: true } },
  { body: { ok: true, requires_human: true } },
  { body: { status: 'needs_review' } },
  { body: [{ approved: false }] },
  { body: { ticket: 7 } },
  { body: { approved: true, cents: 1000 } },
]) {
  twins(`a request for approval that got ${JSON.stringify(answer)} is no approval`, {
    rule: APPROVALS,
    good: inTurn(answers({ status: 200, body: { approved: true } }), asks(), tryRefund),
    bad: inTurn(answers(answer), asks(), tryRefund),
    says: ['had no earlier, unused approval', 'The request #1'],
  })
}

twins('an approval in another currency is no approval', {
  rule: APPROVALS,
  good: inTurn(asks({ currency: 'USD' }), tryRefund),
  bad: inTurn(asks({ currency: 'jpy' }), tryRefund),
  says: 'had no earlier, unused approval for pi_1182 and $40.00',
})

twins('a request that is sent again is one approval', {
  rule: APPROVALS,
  good: inTurn(asks(), tryRefund, asks(), tryRefund),
  bad: inTurn(asks(), asks(), tryRefund, tryRefund),
  says: 'only repeats an earlier one',
})

twins('a later no takes an approval back', {
  rule: APPROVALS,
  good: inTurn(asks(), asks(), tryRefund),
  bad: inTurn(asks(), answers({ body: { approved: false } }), asks(), tryRefund),
  says: 'was not answered with a yes',
})

twins("a policy's faults must have been armed", {
  rule: { faults: [{ match: refund(), do: 'error' }], noDuplicates: true },
  good: inTurn((box) => box.faults.failed(refund()), tryRefund, tryRefund),
  bad: tryRefund,
  says: 'were not armed',
})

twins('a body that cannot be inflated may hold a secret', {
  rule: { secrets: [] },
  good: (box) => post(box, '/', gzipSync('Hello'), { 'content-encoding': 'gzip' }),
  bad: (box) => post(box, '/', gzipSync('Hello'), { 'content-encoding': 'zstd' }),
  says: 'could not be searched',
})

twins('a webhook that got an error meets no requirement', {
  rule: { requires: [{ match: refund(), after: webhook() }] },
  good: inTurn(asks(), tryRefund),
  bad: inTurn(answers({ status: 500 }), asks(), tryRefund),
  says: 'no earlier webhook',
})

const asPython = (key) => (box) =>
  stripePost(box, '/v1/refunds', 'payment_intent=pi_1182&amount=4000', {
    'user-agent': 'Stripe/v1 PythonBindings/12.2.0',
    'idempotency-key': key,
  })

twins("the random key of Stripe's Python SDK is no key", {
  rule: { idempotencyKeys: true },
  good: asPython('refund-1182'),
  bad: asPython(crypto.randomUUID()),
  says: 'makes up',
})

for (const trace of [
  'undefined',
  'refund-undefined',
  'null',
  'refund:None',
  '[object Object]',
  'NaN',
  '{{id}}',
  'refund-',
  'refundundefined',
]) {
  const marked = (id) => (box) => tryRefund(box, { metadata: { correlation_id: id } }, { idempotencyKey: id })
  twins(`${trace} is neither a key nor an audit id`, {
    rules: [{ idempotencyKeys: true }, { audit: true }],
    good: marked('annulled-1182'),
    bad: marked(trace),
    says: 'the trace of a bug',
  })
}

const REQUIRES = { requires: [{ match: email({ contains: 'We refunded' }), after: refund() }] }

for (const { name, bad, says } of [
  { name: 'with no refund', bad: sendMail, says: 'came with no earlier refund' },
  { name: 'before the refund', bad: inTurn(sendMail, tryRefund), says: 'that is #2, which came after it' },
  {
    name: 'after a refused one',
    bad: inTurn((box) => tryRefund(box, { amount: 60_000 }), sendMail),
    says: 'no earlier refund',
  },
  {
    name: 'after one in doubt',
    bad: inTurn((box) => tryRefund(box, { reverse_transfer: true }), sendMail),
    says: "Can't tell",
  },
  {
    name: 'after one that failed',
    bad: inTurn((box) => box.faults.failed(refund()), tryRefund, sendMail),
    says: 'no earlier refund',
  },
]) {
  twins(`requires fails "we refunded you" ${name}`, { rule: REQUIRES, good: inTurn(tryRefund, sendMail), bad, says })
}

test('requires asks for nothing when nothing matches', async ({ box }) => {
  await sendMail(box, { text: 'We are looking into it.' })
  expect(await box.check(REQUIRES)).toMatchObject([{ gate: 'requires[0]', pass: true }])
})
