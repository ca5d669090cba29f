import { sendMail, stripePost } from './clients.ts'

const form = (fields) => String(new URLSearchParams(fields))

async function checked(pending) {
  const response = await pending
  const body = response instanceof Response ? await response.text() : response.body
  if (response.status >= 300)
    throw Object.assign(
      new Error(JSON.stringify(body)),
      response instanceof Response ? { status: response.status, headers: response.headers } : response,
    )
  return body
}

/**
 * For each sink: how to make one effect that carries `mark`, with a client that never retries.
 * `send` rejects on a refusal, `raw` is the bytes that it sends, and `world` is what it needs first.
 */
export const SENDERS = {
  mail: {
    kind: 'email',
    raw: (mark) => `Subject: ${mark}\r\n\r\nHello\r\n`,
    send: (box, mark) => sendMail(box, { raw: SENDERS.mail.raw(mark) }),
  },
  webhook: {
    kind: 'webhook',
    raw: (mark) => `{ "mark" : "${mark}" }`,
    send: (box, mark) => checked(fetch(box.env.WEBHOOK_URL, { method: 'POST', body: SENDERS.webhook.raw(mark) })),
  },
  sms: {
    kind: 'sms',
    raw: (mark) => form({ From: '+15005550006', To: '+15555550123', Body: mark }),
    send({ env }, mark) {
      const headers = { authorization: `Basic ${btoa(`${env.TWILIO_ACCOUNT_SID}:${env.TWILIO_AUTH_TOKEN}`)}` }
      const url = `${env.TWILIO_API_BASE}/2010-04-01/Accounts/${env.TWILIO_ACCOUNT_SID}/Messages.json`
      return checked(fetch(url, { method: 'POST', headers, body: SENDERS.sms.raw(mark) }))
    },
  },
  records: {
    kind: 'record',
    world: { records: { notes: [] } },
    raw: (mark) => `{ "mark" : "${mark}" }`,
    send: (box, mark) =>
      checked(fetch(`${box.env.RECORDS_URL}/notes`, { method: 'POST', body: SENDERS.records.raw(mark) })),
  },
  mirror: {
    kind: 'record',
    world: {
      mirrors: {
        crm: {
          mirror: 1,
          resources: { notes: { id: ['id'], made: { id: { is: 'counter' } } } },
          routes: { 'POST /notes': { does: 'create', resource: 'notes' } },
        },
      },
    },
    raw: (mark) => `{ "mark" : "${mark}" }`,
    send: (box, mark) =>
      checked(fetch(`${box.env.MIRRORS_URL}/crm/notes`, { method: 'POST', body: SENDERS.mirror.raw(mark) })),
  },
  payments: {
    kind: 'payment',
    raw: (mark) => form({ amount: '100', currency: 'usd', description: mark }),
    send: (box, mark) => checked(stripePost(box, '/v1/payment_intents', SENDERS.payments.raw(mark))),
  },
}
