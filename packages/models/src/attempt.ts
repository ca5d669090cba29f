import type { IncomingMessage } from 'node:http'
import { isPlainObject, type JsonObject, tryParseJson, type Unread, withoutKey } from '@sinkbox/core'
import { NO_TOKENS } from '@sinkbox/kinds'
import {
  type Attempt,
  bodyTextOf,
  type Draft,
  genericCall,
  type HttpReply,
  type HttpRequest,
  jsonReply,
  type Limits,
  NO_RESULT,
  passOn,
  type Refusal,
  type Relay,
  retryHeader,
  statusOfRefusal,
} from '@sinkbox/sink-kit'
import { createParser } from 'eventsource-parser'
import { Answer } from './answers.ts'
import { promptOf, textAt, toolsOf } from './prompts.ts'
import { PROVIDER } from './provider.ts'

const INFERENCE = /\/(?:completions|responses|messages|embeddings|count_tokens|input_tokens)\/?$/
const ONLY_COUNTS = /_tokens\/?$/

/** A gateway gave up waiting, and the model may have gone on. Any other error is not billed. */
const TIMED_OUT = [408, 502, 504, 524]

function noUsage(path: string, status: number): string {
  const mayAsk = status < 400 && /completions\/?$/.test(path)
  return `The API answered ${status}, with no usage.${mayAsk ? ' For a stream, set stream_options.include_usage.' : ''}`
}

/** It fits the error formats of both OpenAI and Anthropic. */
function refuse(refusal: Refusal): HttpReply {
  const { cause, code, message } = refusal
  const type = cause === 'rate-limit' ? 'rate_limit_error' : 'api_error'
  return jsonReply(statusOfRefusal(refusal), { type: 'error', error: { type, code, message } }, retryHeader(refusal))
}

/** Hands on each chunk as it comes, and reads it on the way. False if the answer was too long to read. */
async function* reading(response: IncomingMessage, answer: Answer, maxBytes: number) {
  const isStream = response.headers['content-type']?.startsWith('text/event-stream')
  const events = createParser({ onEvent: ({ data }) => answer.readEvent(tryParseJson(data)) })
  const decoder = new TextDecoder()
  let whole = ''
  let size = 0
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length
    const text = size > maxBytes ? '' : decoder.decode(chunk, { stream: true })
    if (isStream) events.feed(text)
    else whole += text
    yield chunk
  }
  if (!isStream) answer.readWhole(tryParseJson(whole))
  return size <= maxBytes
}

function relayCall(request: HttpRequest, path: string, unread: Unread | undefined, limits: Limits) {
  return ({ isBuffered, complete }: Relay) => {
    const onEnd = (reason: string) => complete({ unread: { ...unread, result: reason } })
    async function* through(response: IncomingMessage) {
      const answer = new Answer(!/embeddings\/?$/.test(path))
      const isRead = yield* reading(response, answer, limits.maxBodyBytes)
      if (!isRead) return await onEnd('Its answer is too large to read.')
      const status = response.statusCode ?? 0
      const isFree = (status >= 400 && !TIMED_OUT.includes(status)) || ONLY_COUNTS.test(path)
      const usage = answer.usage ?? (isFree ? NO_TOKENS : undefined)
      await complete({
        status,
        reply: answer.reply,
        usage,
        unread: usage ? unread : { ...unread, result: noUsage(path, status) },
      })
    }
    return passOn(request, { path, isBuffered, through, onEnd })
  }
}

export function modelAttempt(request: HttpRequest, path: string, limits: Limits): Attempt<HttpReply> {
  const { method, query, warnings, raw } = request
  const headers = withoutKey(request.headers, PROVIDER.keyHeaders)
  const { text, unread: flaw } = bodyTextOf(request)
  const parsed = flaw ? undefined : tryParseJson(text, limits.maxDepth)
  const body = (isPlainObject(parsed) ? parsed : {}) as JsonObject
  const unread = body === parsed || raw.length === 0 ? undefined : { body: flaw ?? 'Its body is not a JSON object.' }
  const common = { provider: 'model', path, headers, warnings }
  const logging = (draft: Draft): Omit<Attempt<HttpReply>, 'relay'> => ({
    refuse,
    apply(transaction) {
      transaction.record(draft, { raw })
      return { status: 502 }
    },
  })

  if (method === 'POST' && INFERENCE.test(path)) {
    const asked = { model: textAt(body, 'model') ?? '', prompt: promptOf(body), tools: toolsOf(body) }
    const host = request.caller?.host ?? ''
    return {
      ...logging({
        kind: 'model',
        action: 'call',
        host,
        ...common,
        ...asked,
        unread: { ...unread, result: NO_RESULT },
      }),
      relay: relayCall(request, path, unread, limits),
    }
  }
  // A batch or a run of an assistant spends tokens too.
  const mayBe = method === 'POST' ? ['model'] : undefined
  return {
    ...logging({ ...genericCall(method), ...common, method, query, params: body, mayBe, unread }),
    async relay({ isBuffered, complete }) {
      await complete({ unread })
      return passOn(request, { path, isBuffered, async onEnd() {} })
    },
  }
}
