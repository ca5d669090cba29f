import type { IncomingMessage } from 'node:http'
import { type AnySink, bodyTextOf, jsonRefusal, passOn } from '@sinkbox/sink-kit'
import type { Call } from './har.ts'

const MOUNT = '/recorded'
const MOST_REPLY_BYTES = 10 * 1024 * 1024

/** The answer goes on to the program as it comes, while the call keeps its start. */
async function* keptIn(call: Call, answer: IncomingMessage) {
  const chunks: Buffer[] = []
  let size = 0
  call.status = answer.statusCode ?? 0
  call.replyHeaders = Object.fromEntries(Object.entries(answer.headers).map(([name, value = '']) => [name, value]))
  for await (const chunk of answer) {
    size += chunk.length
    if (size <= MOST_REPLY_BYTES) chunks.push(chunk)
    yield chunk
  }
  call.reply = Buffer.concat(chunks).toString()
  call.ms = Date.now() - call.startedAt.getTime()
}

/** It takes the mirror sink's place while a program is recorded. It passes each call on, and adds it to `calls`. */
export function recorderSink(calls: Call[]): AnySink {
  return {
    name: 'mirror',
    kinds: [],
    providers: [],
    env: () => ({}),
    http: {
      passesOn: true,
      claims: () => undefined,
      keyOf: () => undefined,
      mountFor: () => MOUNT,
      readdress: (head) => head,
      decode: (request) => ({
        apply: () => ({ status: 502 }),
        refuse: jsonRefusal,
        relay({ isBuffered }) {
          const { method, query, headers } = request
          const url = (request.url ?? '').replace(/\?.*/s, '')
          const call = {
            startedAt: new Date(),
            ms: 0,
            method,
            url,
            query,
            headers,
            body: bodyTextOf(request).text,
            status: 0,
            replyHeaders: {},
            reply: '',
          }
          calls.push(call)
          return passOn(request, {
            path: request.path.slice(MOUNT.length),
            isBuffered,
            through: (answer) => keptIn(call, answer),
            async onEnd() {},
          })
        },
      }),
    },
  }
}
