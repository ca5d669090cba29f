import { header, hostOf, tryParseJson } from '@sinkbox/core'
import type { Export } from '@sinkbox/judge'
import { bodyIn, type Exchange } from '../traffic/exchange.ts'

/** The HTTP calls of a Sinkbox export. A provider's name stands for its host, unless the program called a real name. */
export function exchangesOfExport({ lines }: Export): Exchange[] {
  return lines.flatMap((line): Exchange[] => {
    if (line.type !== 'effect') return []
    const { effect, raw, request } = line
    if (!('path' in effect && 'response' in effect) || !effect.response || effect.kind === 'callback') return []
    if (!effect.path || !effect.method || effect.fault || effect.refusedBy) return []
    const head = request && 'head' in request ? request.head : undefined
    const host = head && /\.[a-z]+$/.test(hostOf(head)) ? hostOf(head) : effect.provider
    const exchange = {
      origin: `https://${host}`,
      method: effect.method,
      path: effect.path,
      query: head?.query ?? '',
      at: Date.parse(effect.at),
      requestHeaders: {},
      ...bodyIn(Buffer.from(raw, 'base64').toString(), (head && header(head, 'content-type')) ?? ''),
      status: effect.response.status,
      headers: {},
      reply: tryParseJson(effect.response.body, 100),
    }
    return [exchange]
  })
}
