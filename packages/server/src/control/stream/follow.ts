import { stringifyJson } from '@sinkbox/core'
import type { WebSocket } from 'ws'
import type { Context } from '../../context.ts'
import type { Sandbox } from '../../sandbox/sandbox.ts'
import type { Sandboxes } from '../../sandbox/sandboxes.ts'

/** A reader's unsent effects wait in the log, not in a buffer, so a slow one costs no more than this. */
const MOST_BUFFERED_BYTES = 256 * 1024

/** What one websocket reads from the log. */
export interface Feed {
  /** Without it, the feed follows every sandbox. */
  only?: Sandbox
  /** The id of the sandbox whose effects it gives, unless it gives those of all. */
  shown?: string
  /** Gather changes for this long before sending. */
  gatherMs?: number
  /** The next message about this sandbox, if there is one. */
  next(sandbox: Sandbox): object | undefined
  caughtUp(socket: WebSocket): void
}

/** Sends the feed's messages, and resolves once the socket has closed. */
export async function follow({ backlog, sandboxes }: Context, socket: WebSocket, feed: Feed): Promise<void> {
  const closed = new Promise((resolve) => socket.on('close', resolve).on('error', () => socket.terminate()))
  using _look = await backlog.look(feed.shown)
  const unwatch = pumpTo(socket, sandboxes, feed)
  await closed
  unwatch()
}

export function pumpTo(socket: WebSocket, sandboxes: Sandboxes, feed: Feed): () => void {
  const { only, gatherMs } = feed
  const behind = new Set(only ? [only] : sandboxes.all())
  let blocked = false
  let timer: NodeJS.Timeout | undefined

  function next(sandbox: Sandbox): object | undefined {
    try {
      return feed.next(sandbox)
    } catch {
      socket.close(1008, 'The matcher took too long.')
      return undefined
    }
  }

  function pump(): void {
    timer = undefined
    for (const sandbox of behind) {
      for (;;) {
        blocked = socket.bufferedAmount > MOST_BUFFERED_BYTES
        if (blocked || socket.readyState !== socket.OPEN) return
        const message = next(sandbox)
        if (!message) break
        socket.send(stringifyJson(message), () => {
          if (blocked) pump()
        })
      }
      behind.delete(sandbox)
    }
    feed.caughtUp(socket)
  }

  function changed(sandbox: Sandbox): void {
    behind.add(sandbox)
    // A stalled reader would otherwise keep deleted sandboxes in memory. It can connect again.
    if (blocked && behind.size > sandboxes.size + 1000) socket.terminate()
    if (gatherMs === undefined) pump()
    else if (!timer) timer = setTimeout(pump, gatherMs)
  }
  const unwatch = only ? only.watch(() => changed(only)) : sandboxes.watch(changed)
  pump()
  return unwatch
}
