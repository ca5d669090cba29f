import { createHmac } from 'node:crypto'
import { type CallbackRules, parseForm } from '@sinkbox/sink-kit'
import { type Reply, repliesIn, sendReplies } from '../handset/twiml.ts'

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
  read: async ({ action }, answer) => (action === 'message.received' && answer.status < 300 ? repliesIn(answer) : []),
  answered(transaction, { url, memo }, { attempt, status, content = [] }) {
    sendReplies(transaction, memo.message ?? '', content)
    return shouldRetry(url, attempt, status) ? 0 : undefined
  },
}
