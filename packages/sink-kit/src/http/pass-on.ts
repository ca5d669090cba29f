import { once } from 'node:events'
import type { IncomingMessage } from 'node:http'
import { text } from 'node:stream/consumers'
import type { Fields } from '@sinkbox/core'
import { type HttpReply, jsonRefusal } from './reply.ts'
import type { HttpRequest } from './request.ts'

/** These describe one connection, and not the message. */
const OF_THE_HOP =
  /^(?:host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|content-length)$/

function endToEnd(headers: Record<string, string | string[] | undefined>): Fields {
  return Object.fromEntries(
    Object.entries(headers).flatMap(([name, value]) =>
      value === undefined || OF_THE_HOP.test(name) ? [] : [[name, value]],
    ),
  )
}

/** An upstream's own path goes in front, unless the request has it already. */
function pathAt({ pathname }: URL, path: string, query: string): string {
  const prefix = pathname.replace(/\/$/, '')
  return (`${path}/`.startsWith(`${prefix}/`) ? path : prefix + path) + (query && `?${query}`)
}

export interface Passing {
  /** Without the sink's own mount. */
  path: string
  isBuffered: boolean
  /** Gives the body that the client gets, as the answer comes. */
  through?(answer: IncomingMessage): AsyncIterable<Uint8Array | string>
  /** The exchange is over, or has failed for this reason. It may be called again later. */
  onEnd(reason: string): Promise<void>
}

/** Sends a request on to its host's upstream, and resolves to the answer as soon as that begins. It never rejects. */
export async function passOn(request: HttpRequest, { path, isBuffered, through, onEnd }: Passing): Promise<HttpReply> {
  const { method, query, raw, caller } = request
  try {
    if (!caller?.upstream) throw new Error('no host is mapped to this sink')
    const { signal, upstream } = caller
    signal.throwIfAborted()
    signal.addEventListener('abort', () => onEnd('The exchange broke off before the end of the answer.'))
    const url = new URL(upstream)
    const client = url.protocol === 'https:' ? await import('node:https') : await import('node:http')
    // Sinkbox reads the answer as it passes, so it asks for no compression.
    const headers = {
      ...endToEnd(request.headers),
      'accept-encoding': 'identity',
      ...(raw.length > 0 && { 'content-length': raw.length }),
    }
    const outgoing = client.request(url, { method, path: pathAt(url, path, query), headers, signal, agent: false })
    const [answer] = (await once(outgoing.on('error', () => {}).end(raw), 'response')) as [IncomingMessage]
    const head = { status: answer.statusCode ?? 502, headers: endToEnd(answer.headers) }
    const stream = through?.(answer) ?? answer
    return isBuffered ? { ...head, body: await text(stream) } : { ...head, stream }
  } catch (error) {
    const { code, message = code } = error as NodeJS.ErrnoException
    const reason = `Sinkbox could not pass it on (${message || code}).`
    await onEnd(reason)
    return jsonRefusal({ cause: 'unavailable', status: 502, message: reason })
  }
}
