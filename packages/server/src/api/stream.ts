import type { IncomingMessage } from 'node:http'
import { STATUS_CODES } from 'node:http'
import type { Duplex } from 'node:stream'
import { compileMatcher, InputError, named, parseInput, strict, stringifyJson } from '@sinkbox/core'
import type { WebSocket, WebSocketServer } from 'ws'
import * as z from 'zod'
import type { Context } from '../context.ts'
import type { Sandbox } from '../sandbox.ts'
import { findSandbox } from './endpoint.ts'
import { Problem, problemOf } from './problem.ts'
import { parseBody, urlOf } from './request.ts'
import { wholeText } from './schemas.ts'

/** A reader's unsent effects wait in the log, not in a buffer, so a slow one costs no more than this. */
const MOST_BUFFERED_BYTES = 256 * 1024

const streamQuery = strict({
  sandbox: z.string().optional(),
  after: wholeText.optional(),
  match: z.string().optional(),
  until: named('end', ['closed']).optional(),
})

function subscriptionOf(context: Context, request: IncomingMessage) {
  const url = urlOf(request)
  if (url.pathname !== '/api/stream') throw new Problem(404, 'The websocket is at /api/stream.')
  const given = [...url.searchParams].filter(([, value]) => value !== '')
  const { sandbox: id, after = 0, match, until } = parseInput(streamQuery, Object.fromEntries(given))
  if (id === undefined && (after > 0 || until)) throw new InputError('"after" and "until" go with "sandbox".')
  return {
    only: id === undefined ? undefined : findSandbox(context, id),
    matcher: match === undefined ? undefined : compileMatcher(parseBody(match), context),
    after,
    until,
  }
}

function follow(context: Context, socket: WebSocket, subscription: ReturnType<typeof subscriptionOf>): void {
  const { only, matcher, after, until } = subscription
  const cursors = new WeakMap<Sandbox, { seq: number; erased: number }>()
  const behind = new Set(only ? [only] : context.sandboxes.all())

  function pump(): void {
    for (const sandbox of behind) {
      for (;;) {
        if (socket.readyState !== socket.OPEN || socket.bufferedAmount > MOST_BUFFERED_BYTES) return
        const { erased } = sandbox
        const cursor = cursors.get(sandbox) ?? { seq: after, erased }
        if (cursor.erased !== erased) socket.send(stringifyJson({ type: 'reset', sandbox: sandbox.id }))
        const seq = cursor.erased === erased ? cursor.seq : 0
        const [effect] = sandbox.after(seq, 1)
        cursors.set(sandbox, { seq: effect?.seq ?? seq, erased })
        if (!effect) break
        if (matcher?.matches(effect) !== false) socket.send(stringifyJson({ type: 'effect', effect }), pump)
      }
      behind.delete(sandbox)
    }
    if (only?.deleted || (until && only?.closed)) socket.close(1000, 'The sandbox has ended.')
  }

  function changed(sandbox: Sandbox): void {
    behind.add(sandbox)
    pump()
  }
  const unwatch = only ? only.watch(() => changed(only)) : context.sandboxes.watch(changed)
  socket.on('close', unwatch).on('error', () => socket.terminate())
  pump()
}

/** Serves `/api/stream`: the backlog, then live effects, from one cursor so that there is no gap between them. */
export function createStream(context: Context) {
  let server: Promise<WebSocketServer> | undefined
  return {
    async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
      socket.on('error', () => socket.destroy())
      try {
        const subscription = subscriptionOf(context, request)
        server ??= import('ws').then((ws) => new ws.WebSocketServer({ noServer: true, maxPayload: 1024 }))
        ;(await server).handleUpgrade(request, socket, head, (client) => follow(context, client, subscription))
      } catch (error) {
        const { status, body } = problemOf(error)
        const headers = `Content-Type: application/problem+json\r\nContent-Length: ${Buffer.byteLength(body)}`
        socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n${headers}\r\n\r\n${body}`)
      }
    },
    async close(): Promise<void> {
      for (const client of (await server)?.clients ?? []) client.terminate()
    },
  }
}
