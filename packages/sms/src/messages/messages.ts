import { DAY } from '@sinkbox/core'
import { normalised } from '../handset/numbers.ts'
import { notFound, TwilioError } from '../requests/errors.ts'
import type { Asked, Call, TwilioRoute } from '../requests/route.ts'
import { createMessage } from './create-message.ts'
import { setStatus } from './delivery.ts'
import { changeMessage, contentOf, type Message, messagesOf, resourceOf } from './message.ts'

const ONE = `${createMessage.path}/:sid`
const UNFINISHED = ['queued', 'accepted', 'scheduled', 'sent']

function messageAt({ transaction, account, ids, path }: Call): Message {
  const message = messagesOf(transaction).get(ids.sid ?? '')
  if (message?.account.sid !== account.sid) throw notFound(path)
  return message
}

function finished(message: Message): Message {
  if (!UNFINISHED.includes(message.status)) return message
  throw new TwilioError(20009, 'Cannot delete message because delivery has not been completed.', 409)
}

function asksAbout({ transaction, ids: { sid = '' } }: Omit<Call, 'account'>, action: string): Asked {
  const message = messagesOf(transaction).get(sid) ?? { to: '', from: null, body: '', mediaUrls: [] }
  return { kind: 'sms', action, target: sid, ...contentOf(message) }
}

/** A date with no time, and `DateSent` itself, stand for the whole day. */
function sentFilter(params: URLSearchParams): (message: Message) => boolean {
  const tests = ['DateSent', 'DateSent<', 'DateSent>'].flatMap((name) => {
    const text = params.get(name)
    if (text === null) return []
    const time = Date.parse(text)
    if (Number.isNaN(time)) throw new TwilioError(20001, `Invalid ${name} value: ${text}`)
    const [start, length] = name === 'DateSent' || text.length <= 10 ? [time - (time % DAY), DAY] : [time, 1000]
    return (sentAt: number) =>
      (name.endsWith('<') || sentAt >= start) && (name.endsWith('>') || sentAt < start + length)
  })
  return ({ sentAt }) => tests.every((test) => sentAt !== undefined && test(sentAt))
}

function list({ transaction, account, params, path }: Call) {
  const size = Number(params.get('PageSize') ?? 50)
  const page = Number(params.get('Page') ?? 0)
  if (!Number.isInteger(size) || size < 1 || !Number.isInteger(page) || page < 0)
    throw new TwilioError(20001, 'Invalid Page or PageSize')
  const pageSize = Math.min(size, 1000)
  const is = (name: string, address: string | null) => {
    const wanted = params.get(name)
    return wanted === null || address === (normalised(wanted) ?? wanted)
  }
  const inPeriod = sentFilter(params)
  const keep = (message: Message) =>
    message.account.sid === account.sid && is('To', message.to) && is('From', message.from) && inPeriod(message)

  // The token names the page's first message, so that paging neither skips nor repeats while messages come and go.
  const all = messagesOf(transaction).all().reverse()
  const first = all.findIndex(({ sid }) => `PA${sid}` === params.get('PageToken'))
  const rest = first >= 0 ? all.slice(first).filter(keep) : all.filter(keep).slice(page * pageSize)
  const messages = rest.slice(0, pageSize)
  const uriOf = (number: number, from?: Message) => {
    const filters = [...params].filter(([name]) => !name.startsWith('Page'))
    const token: [string, string][] = from ? [['PageToken', `PA${from.sid}`]] : []
    return `${path}?${new URLSearchParams([...filters, ['PageSize', String(pageSize)], ['Page', String(number)], ...token])}`
  }
  return {
    messages: messages.map(resourceOf),
    page,
    page_size: pageSize,
    start: page * pageSize,
    end: page * pageSize + Math.max(messages.length - 1, 0),
    uri: uriOf(page),
    first_page_uri: uriOf(0),
    previous_page_uri: page > 0 ? uriOf(page - 1) : null,
    next_page_uri: rest[pageSize] ? uriOf(page + 1, rest[pageSize]) : null,
  }
}

function update(call: Call): Message {
  const { transaction, params } = call
  const message = messageAt(call)
  if (params.get('Status') === 'canceled') {
    if (message.status !== 'scheduled') throw new TwilioError(30409, 'This message cannot be canceled', 409)
    return setStatus(transaction, message, 'canceled')
  }
  if (params.has('Status') || params.get('Body') !== '') {
    throw new TwilioError(20001, 'A message can only be redacted, with an empty Body, or canceled.')
  }
  return changeMessage(transaction, finished(message), { body: '' })
}

export const messageRoutes: TwilioRoute[] = [
  createMessage,
  {
    method: 'GET',
    path: createMessage.path,
    takes: 'To From DateSent DateSent< DateSent> Page PageSize PageToken',
    run: (call) => ({ body: list(call) }),
  },
  { method: 'GET', path: ONE, takes: '', run: (call) => ({ body: resourceOf(messageAt(call)) }) },
  {
    method: 'POST',
    path: ONE,
    takes: 'Body Status',
    asks: (call) => asksAbout(call, call.params.has('Status') ? 'cancel' : 'redact'),
    run: (call) => ({ body: resourceOf(update(call)) }),
  },
  {
    method: 'DELETE',
    path: ONE,
    takes: '',
    asks: (call) => asksAbout(call, 'delete'),
    run(call) {
      messagesOf(call.transaction).delete(finished(messageAt(call)).sid)
      return { status: 204 }
    },
  },
]
