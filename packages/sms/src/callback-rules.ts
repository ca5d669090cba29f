import { createHmac } from 'node:crypto'
import { type CallbackRules, parseForm, type Transaction } from '@sinkbox/core'
import { sendUnprompted } from './delivery.ts'
import { messagesOf, newMessage } from './message.ts'
import { normalised } from './numbers.ts'

interface Reply {
  to?: string
  from?: string
  body: string
  mediaUrls: string[]
}

/** The `<Message>` verbs of a TwiML answer. Twilio sends each of them, so each is an effect. */
async function repliesIn(twiml: string): Promise<Reply[]> {
  const { DomUtils, parseDocument } = await import('htmlparser2')
  const verbs = DomUtils.getElementsByTagName(
    (name) => name === 'Message' || name === 'Sms',
    parseDocument(twiml, { xmlMode: true }),
  )
  return verbs.map(({ attribs: { to, from }, children }) => {
    const media = DomUtils.getElementsByTagName('Media', children)
    const body = DomUtils.textContent(children.filter((child) => !media.some((each) => each === child))).trim()
    return { to, from, body, mediaUrls: media.map((each) => DomUtils.textContent(each).trim()) }
  })
}

function sendReplies(transaction: Transaction, sid: string, replies: Reply[]): void {
  const inbound = messagesOf(transaction).get(sid)
  if (!inbound) return
  for (const { to = inbound.from ?? '', from = inbound.to, ...content } of replies) {
    const addresses = { to: normalised(to) ?? to, from: normalised(from) ?? from }
    sendUnprompted(
      transaction,
      newMessage(transaction, {
        ...content,
        ...addresses,
        account: inbound.account,
        direction: 'outbound-reply',
        status: 'queued',
      }),
    )
  }
}

/** One retry, on a failure to connect, unless the URL's fragment says otherwise: `#rc=3&rp=5xx`. */
function shouldRetry(url: string, attempt: number, status: number | undefined): boolean {
  const overrides = new URLSearchParams(new URL(url).hash.slice(1))
  const policy = (overrides.get('rp') ?? 'ct').split(',')
  const failures =
    status === undefined ? ['ct', 'rt', 'all'] : status >= 400 ? [`${Math.floor(status / 100)}xx`, 'all'] : []
  return (
    attempt <= Math.min(Number(overrides.get('rc') ?? 1), 5) && failures.some((failure) => policy.includes(failure))
  )
}

export const callbackRules: CallbackRules<Reply[]> = {
  headers(_transaction, { url, body, action, memo: { token = '', message } }) {
    const fields = parseForm(body).sort(([a], [b]) => (a < b ? -1 : 1))
    const signed = url.replace(/#.*/s, '').replace(/(?<=^\w+:\/\/)[^/]*@/, '') + fields.flat().join('')
    return {
      'x-twilio-signature': createHmac('sha1', token).update(signed).digest('base64'),
      'i-twilio-idempotency-token': `${message}-${action}`,
      'user-agent': 'TwilioProxy/1.1',
    }
  },
  read: async ({ action }, { status, body, contentType }) => {
    if (action !== 'message.received' || status >= 300 || body.trim() === '') return []
    // Twilio sends a plain-text answer back as it is.
    return contentType.startsWith('text/plain') ? [{ body: body.trim(), mediaUrls: [] }] : repliesIn(body)
  },
  answered(transaction, { url, memo }, { attempt, status, content = [] }) {
    sendReplies(transaction, memo.message ?? '', content)
    return shouldRetry(url, attempt, status) ? 0 : undefined
  },
}
