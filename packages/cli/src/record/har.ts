import type { Fields } from '@sinkbox/core'
import { Masker } from './masking.ts'

export interface Call {
  startedAt: Date
  ms: number
  method: string
  /** With no query. */
  url: string
  query: string
  headers: Fields
  body: string
  /** 0 if no answer came. */
  status: number
  replyHeaders: Fields
  reply: string
}

/** The calls as HAR 1.2, with their credentials masked. */
export function harOf(calls: readonly Call[], version: string): object {
  const masker = new Masker()
  const typeOf = (headers: Fields) => String(headers['content-type'] ?? '')
  const pairsOf = (headers: Fields) =>
    Object.entries(headers).flatMap(([name, values]) =>
      [values].flat().map((value) => ({ name, value: masker.header(name, value) })),
    )
  const masked = calls.map((call) => ({
    call,
    query: masker.pairs(call.query, true),
    sent: { headers: pairsOf(call.headers), text: masker.body(call.body, typeOf(call.headers)) },
    answered: { headers: pairsOf(call.replyHeaders), text: masker.body(call.reply, typeOf(call.replyHeaders)) },
  }))

  const mask = masker.everywhere()
  const common = ({ headers }: (typeof masked)[number]['sent']) => ({
    httpVersion: 'HTTP/1.1',
    cookies: [],
    headers: headers.map(({ name, value }) => ({ name, value: mask(value) })),
    headersSize: -1,
    bodySize: -1,
  })
  const entries = masked.map(({ call, query, sent, answered }) => ({
    startedDateTime: call.startedAt.toISOString(),
    time: call.ms,
    request: {
      method: call.method,
      url: mask(call.url + (query && `?${query}`)),
      ...common(sent),
      queryString: [...new URLSearchParams(mask(query))].map(([name, value]) => ({ name, value })),
      ...(sent.text && { postData: { mimeType: typeOf(call.headers), text: mask(sent.text) } }),
    },
    response: {
      status: call.status,
      statusText: '',
      ...common(answered),
      redirectURL: '',
      content: { size: Buffer.byteLength(call.reply), mimeType: typeOf(call.replyHeaders), text: mask(answered.text) },
    },
    cache: {},
    timings: { send: 0, wait: call.ms, receive: 0 },
  }))
  return { log: { version: '1.2', creator: { name: 'Sinkbox', version }, entries } }
}
