import { stringifyJson } from '@sinkbox/core'
import type { Row, SandboxSummary, ViewMessage } from '@sinkbox/judge'
import { useEffect, useState } from 'preact/hooks'

export interface Live {
  status: 'connecting' | 'live' | 'reconnecting'
  /** Oldest first. */
  sandboxes: SandboxSummary[]
  rows: Row[]
}

/**
 * Follows the server. Each connection reads from the start into lists of its own, which replace those on screen once
 * they are whole. So a reconnection can leave neither a gap nor a duplicate, even after a restart.
 */
export function useLive(sandbox: string | undefined, match: object | undefined): Live {
  const [live, setLive] = useState<Live>({ status: 'connecting', sandboxes: [], rows: [] })
  const query = String(new URLSearchParams({ sandbox: sandbox ?? '', match: match ? stringifyJson(match) : '' }))

  useEffect(() => {
    let socket: WebSocket
    let retry: number | undefined
    let frame = 0
    function connect(): void {
      const sandboxes = new Map<string, SandboxSummary>()
      let rows: Row[] = []
      let ready = false
      function show(): void {
        frame = 0
        setLive({
          status: 'live',
          sandboxes: [...sandboxes.values()],
          rows: [...rows.sort((a, b) => a.arrivedAt - b.arrivedAt)],
        })
      }
      function forget(id: string): void {
        if (sandboxes.has(id)) rows = rows.filter((row) => row.sandbox !== id)
      }

      socket = new WebSocket(new URL(`api/view?${query}`, location.href).href.replace(/^http/, 'ws'))
      socket.onmessage = ({ data }) => {
        const message: ViewMessage = JSON.parse(data)
        if (message.type === 'rows') {
          if (message.fresh) forget(message.summary.id)
          const { id, dropped } = message.summary
          if (dropped > (sandboxes.get(id)?.dropped ?? 0))
            rows = rows.filter((row) => row.sandbox !== id || !('seq' in row) || row.seq > dropped)
          sandboxes.set(message.summary.id, message.summary)
          rows.push(...message.rows)
        } else if (message.type === 'deleted') {
          forget(message.sandbox)
          sandboxes.delete(message.sandbox)
        } else ready = true
        if (ready) frame ||= requestAnimationFrame(show)
      }
      socket.onclose = () => {
        cancelAnimationFrame(frame)
        frame = 0
        setLive((old) => ({ ...old, status: 'reconnecting' }))
        retry = window.setTimeout(connect, 500)
      }
    }
    connect()
    return () => {
      clearTimeout(retry)
      cancelAnimationFrame(frame)
      socket.onclose = null
      socket.close()
    }
  }, [query])
  return live
}
