// An MCP server that speaks streamable HTTP, at a host that a policy has mapped.
import type { IncomingMessage } from 'node:http'
import { text } from 'node:stream/consumers'
import { stringifyJson, tryParseJson } from '@sinkbox/core'
import { type Attempt, type HttpReply, type HttpRequest, type Limits, NO_RESULT, passOn } from '@sinkbox/sink-kit'
import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { Exchange } from './exchange.ts'

type Rewrite = (data: string) => Promise<string>

/** Events go on one by one, since the server may ask the agent something before it responds. */
async function* rewrittenEvents(answer: IncomingMessage, rewrite: Rewrite) {
  const queue: (EventSourceMessage | string)[] = []
  const parser = createParser({
    onEvent: (event) => queue.push(event),
    onRetry: (delay) => queue.push(`retry: ${delay}\n`),
    onComment: (comment) => queue.push(`: ${comment}\n`),
  })
  for await (const chunk of answer.setEncoding('utf8')) {
    parser.feed(chunk)
    for (const each of queue.splice(0)) {
      if (typeof each === 'string') yield each
      else {
        const fields = Object.entries({ event: each.event, id: each.id }).filter(([, value]) => value !== undefined)
        const data = (await rewrite(each.data)).split('\n').map((line) => ['data', line])
        yield `${[...fields, ...data].map(([name, value]) => `${name}: ${value}\n`).join('')}\n`
      }
    }
  }
}

export function httpAttempt(request: HttpRequest, path: string, limits: Limits): Attempt<HttpReply> {
  const exchange = new Exchange(request, request.caller?.host ?? '', limits)
  return exchange.attempt((relay) => {
    const onEnd = (reason: string) => relay.complete({ unread: { result: reason } })
    async function rewrite(data: string): Promise<string> {
      const message = tryParseJson(data)
      const given = message && (await exchange.receive(message, relay))
      return given === message ? data : stringifyJson(given)
    }
    async function* through(answer: IncomingMessage) {
      const isStream = answer.headers['content-type']?.startsWith('text/event-stream')
      if (isStream) yield* rewrittenEvents(answer, rewrite)
      else yield await rewrite(await text(answer))
      await onEnd(`${NO_RESULT} The server's answer had the status ${answer.statusCode}.`)
    }
    const { isBuffered } = relay
    return passOn(request, { path, isBuffered, onEnd, through: exchange.needsResponse ? through : undefined })
  })
}
