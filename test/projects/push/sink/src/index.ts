import { type HttpHead, header, tryParseJson, valueAt } from '@sinkbox/core'
import type { Attempt, HttpRequest, ServesHttp, Sink } from '@sinkbox/sink-kit'
import { bodyTextOf, type HttpReply, jsonRefusal, jsonReply } from '@sinkbox/sink-kit'

const keyOf = (head: HttpHead) => header(head, 'x-pushy-key')?.replace(/^pushy_/, '')

function decode(request: HttpRequest): Attempt<HttpReply> {
  const { text, unread } = bodyTextOf(request)
  const body = tryParseJson(text)
  const to = [valueAt(body, 'to')].flat()
  const message = valueAt(body, 'message')
  // Nothing is coerced: what has another shape is unread, and so unknown to every clause.
  const isRead = typeof message === 'string' && to.every((device) => typeof device === 'string')
  const flaw = unread ?? (isRead ? undefined : 'Its body is not JSON with "to" and "message".')
  return {
    apply(transaction) {
      transaction.record(
        {
          kind: 'push',
          provider: 'pushy',
          action: 'send',
          ...(isRead ? { to, message } : { to: [], message: '' }),
          headers: request.headers,
          unread: flaw ? { body: flaw } : undefined,
        },
        { raw: request.raw },
      )
      return jsonReply(200, { id: transaction.random('push', 12) })
    },
    refuse: jsonRefusal,
  }
}

export function createSink(): Sink & ServesHttp {
  return {
    name: 'push',
    kinds: ['push'],
    providers: [{ name: 'pushy', keyHeaders: ['x-pushy-key'] }],
    env: (key, { captureUrl }) => ({ PUSHY_URL: `${captureUrl}/pushy/send`, PUSHY_KEY: `pushy_${key}` }),
    http: {
      claims: ({ path }) => (path === '/pushy/send' ? 'by path' : undefined),
      keyOf,
      decode,
      readdress: (head) => head,
    },
  }
}
