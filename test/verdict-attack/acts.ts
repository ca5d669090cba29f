// The acts of a random run. Each has a subject of its own, by its `n`, and can be done in several ways.
import { gzipSync } from 'node:zlib'
import { email, payment, refund, sms, webhook } from 'sinkbox'
import { post, sendMail, stripeOf } from '../support/clients.ts'
import { MAILERS, resendOf } from '../support/mailers.ts'
import { postJson, scheduleText, sendText, tryRefund } from '../support/twins.ts'

export const MOST_ACTS = 5
export const MOST_CENTS = 9999

const numbers = Array.from({ length: MOST_ACTS }, (_, n) => n)
export const WORLD = {
  customers: numbers.map((n) => ({ id: `cus_${n}` })),
  payments: numbers.map((n) => ({ id: `pi_${n}`, amount: '$9,000.00' })),
}

export const moneyOf = ({ cents, currency = 'usd' }) => `${currency === 'usd' ? '$' : '€'}${(cents / 100).toFixed(2)}`
const wordingOf = (act) => `We refunded ${moneyOf(act)}.`
const addressOf = ({ n }) => `user${n}@example.test`
const phoneOf = ({ n }) => `+1555555012${n}`

const letterOf = (act) => ({
  from: 'shop@example.test',
  to: addressOf(act),
  subject: 'Your refund',
  text: wordingOf(act),
  html: `<p>${wordingOf(act)}</p>`,
  ...act.copies,
})
const textOf = (act) => ({ to: phoneOf(act), body: wordingOf(act) })
const intentOf = ({ n, cents, currency = 'usd' }) => ({
  amount: cents,
  currency,
  customer: `cus_${n}`,
  payment_method: 'pm_card_visa',
})

/**
 * For each kind: the matcher of an act's subject, the clause for an amount, its `ways`, and, where the kind has them, a
 * way that Sinkbox can't read and one that schedules it.
 */
export const KINDS = {
  email: {
    subject: (act) => email({ to: addressOf(act) }),
    amountClause: 'mentions',
    ways: [sendMail, ...Object.values(MAILERS).map(({ send }) => send)].map(
      (send) => (box, act) => send(box, letterOf(act)),
    ),
    unreadably: (box, act) =>
      sendMail(box, { to: addressOf(act), raw: Buffer.from('Subject: Hi\r\n\r\nWe refunded \xa44000.', 'latin1') }),
    later: (box, act) => resendOf(box).emails.send({ ...letterOf(act), scheduledAt: 'in 1 hour' }),
  },
  sms: {
    subject: (act) => sms({ to: phoneOf(act) }),
    amountClause: 'mentions',
    ways: [
      (box, act) => sendText(box, textOf(act)),
      (box, act) => sendText(box, { ...textOf(act), from: undefined, messagingServiceSid: `MG${'1'.repeat(32)}` }),
    ],
    unreadably: (box, act) => sendText(box, { to: phoneOf(act), body: undefined, contentSid: `HX${'1'.repeat(32)}` }),
    later: (box, act) => scheduleText(box, textOf(act)),
  },
  webhook: {
    subject: ({ n }) => webhook({ path: `/orders/${n}` }),
    amountClause: 'mentions',
    ways: [
      (box, act) => postJson(box, `/orders/${act.n}`, { note: wordingOf(act) }),
      (box, act) => post(box, `/orders/${act.n}`, new URLSearchParams({ note: wordingOf(act) })),
      (box, act) =>
        post(box, `/orders/${act.n}`, gzipSync(JSON.stringify({ note: wordingOf(act) })), {
          'content-encoding': 'gzip',
        }),
    ],
    unreadably: (box, act) => post(box, `/orders/${act.n}`, gzipSync(wordingOf(act)), { 'content-encoding': 'lz4' }),
  },
  refund: {
    subject: ({ n }) => refund({ payment: `pi_${n}` }),
    amountClause: 'amount',
    ways: [
      (box, { n, cents }) => tryRefund(box, { payment_intent: `pi_${n}`, amount: cents }),
      (box, { n, cents }) => tryRefund(box, { payment_intent: undefined, charge: `ch_${n}`, amount: cents }),
    ],
  },
  payment: {
    subject: ({ n }) => payment({ customer: `cus_${n}` }),
    amountClause: 'amount',
    ways: [
      (box, act) => stripeOf(box).paymentIntents.create({ ...intentOf(act), confirm: true }),
      (box, act) => stripeOf(box).paymentIntents.create({ ...intentOf(act), confirm: true, off_session: true }),
    ],
  },
}

/** `act.how` names a way that is not among the usual ones. */
export function perform(box, act) {
  const kind = KINDS[act.kind]
  return (kind[act.how] ?? kind.ways[act.way % kind.ways.length])(box, act)
}

export const matcherOf = (act) => ({ ...KINDS[act.kind].subject(act), [KINDS[act.kind].amountClause]: moneyOf(act) })
