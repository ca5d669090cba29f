// An MCP server behind `sinkbox mcp`. That wrapper posts each of the agent's messages to `/stdio/<server>/<ticket>`.
// An interim status 102 tells it to hand the message to its server. If Sinkbox wants the response, it keeps the
// request open until the wrapper has put that at the same path, and then answers with what the agent is to get.
import { type Json, tryParseJson } from '@sinkbox/core'
import {
  type Attempt,
  bodyTextOf,
  decodeSegment,
  type HttpReply,
  type HttpRequest,
  jsonRefusal,
  jsonReply,
  type Limits,
  NO_RESULT,
} from '@sinkbox/sink-kit'
import { Exchange } from './exchange.ts'

/** By the whole path, which has the sandbox's key. */
const awaited = new Map<string, (response: Json | undefined) => void>()

function responseAttempt(request: HttpRequest): Attempt<HttpReply> {
  awaited.get(request.path)?.(tryParseJson(bodyTextOf(request).text))
  return { apply: () => ({ status: 204 }), refuse: jsonRefusal }
}

export function stdioAttempt(request: HttpRequest, path: string, limits: Limits): Attempt<HttpReply> {
  if (request.method === 'PUT') return responseAttempt(request)
  const { caller } = request
  const exchange = new Exchange(request, decodeSegment(path.split('/')[2] ?? ''), limits)
  return exchange.attempt(async (relay) => {
    caller?.proceed()
    if (!exchange.needsResponse) return { status: 204 }
    const response = await new Promise<Json | undefined>((resolve) => {
      awaited.set(request.path, resolve)
      if (!caller || caller.signal.aborted) resolve(undefined)
      caller?.signal.addEventListener('abort', () => resolve(undefined))
    })
    awaited.delete(request.path)
    const given = response && (await exchange.receive(response, relay))
    await relay.complete({ unread: { result: NO_RESULT } })
    // With no body, the wrapper hands over what it has.
    return given ? jsonReply(200, given) : { status: 204 }
  })
}
