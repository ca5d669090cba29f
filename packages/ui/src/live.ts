import type { Labels } from '@sinkbox/core'
import type { Row, SandboxSummary, ViewMessage } from '@sinkbox/judge'
import { useEffect, useState } from 'preact/hooks'
import { request } from './api.ts'

export interface Live {
  status: 'connecting' | 'live' | 'reconnecting'
  /** Oldest first. */
  sandboxes: SandboxSummary[]
  /** Absent until those of this sandbox and search have come. */
  rows?: Row[]
  /** By effect id. */
  labels: ReadonlyMap<string, Labels>
  /** Why the server can't do this search. */
  badSearch?: string
  /** It changes with each connection, after which the server may be another one. */
  connection?: number
}

/** All that one connection has told. */
class Told {
  static #count = 0
  readonly #number = ++Told.#count
  readonly sandboxes = new Map<string, SandboxSummary>()
  readonly labels = new Map<string, Labels>()
  rows: Row[] = []
  badSearch?: string
  isReady = false

  hear(message: ViewMessage): void {
    if (message.type === 'ready') this.isReady = true
    else if (message.type === 'bad search') this.badSearch = message.message
    else if (message.type === 'deleted') this.#forget(message.sandbox)
    else {
      const { summary, fresh, rows, labels } = message
      const { id, dropped } = summary
      if (fresh && this.sandboxes.has(id)) this.rows = this.rows.filter((row) => row.sandbox !== id)
      if (dropped > (this.sandboxes.get(id)?.dropped ?? 0))
        this.rows = this.rows.filter((row) => row.sandbox !== id || !('seq' in row) || row.seq > dropped)
      this.sandboxes.set(id, summary)
      this.rows.push(...rows)
      for (const [effect, each] of labels) this.labels.set(effect, each)
    }
  }

  #forget(id: string): void {
    this.rows = this.rows.filter((row) => row.sandbox !== id)
    this.sandboxes.delete(id)
  }

  get live(): Live {
    const rows = [...this.rows.sort((a, b) => a.arrivedAt - b.arrivedAt)]
    const { labels, badSearch } = this
    return {
      status: 'live',
      sandboxes: [...this.sandboxes.values()],
      rows,
      labels,
      badSearch,
      connection: this.#number,
    }
  }
}

/**
 * Follows the server. Each connection reads from the start into lists of its own, which replace those on screen once
 * they are whole. So a reconnection can leave neither a gap nor a duplicate, even after a restart.
 */
export function useLive(sandbox = '', search = ''): Live {
  const [live, setLive] = useState<Live & { query?: string }>({
    status: 'connecting',
    sandboxes: [],
    labels: new Map(),
  })
  const query = String(new URLSearchParams({ sandbox, search }))

  useEffect(() => {
    let socket: WebSocket
    let retry: number | undefined
    // An animation frame would never come in a hidden tab, whose title must still count.
    let showing: number | undefined
    function connect(): void {
      const told = new Told()
      function show(): void {
        showing = undefined
        setLive({ ...told.live, query })
      }
      socket = new WebSocket(new URL(`api/view?${query}`, location.href).href.replace(/^http/, 'ws'))
      socket.onmessage = ({ data }) => {
        told.hear(JSON.parse(data))
        if (told.isReady) showing ??= window.setTimeout(show, 16)
      }
      socket.onclose = ({ code, reason }) => {
        clearTimeout(showing)
        showing = undefined
        if (code === 1008) return setLive({ ...told.live, badSearch: reason, query })
        setLive((old) => ({ ...old, status: 'reconnecting' }))
        // A websocket doesn't tell why it was refused, but a request shows a change of token.
        request('sandboxes/default/faults').catch(() => {})
        retry = window.setTimeout(connect, 500)
      }
    }
    connect()
    return () => {
      clearTimeout(retry)
      clearTimeout(showing)
      socket.onclose = null
      socket.onmessage = null
      socket.close()
    }
  }, [query])
  return live.query === query ? live : { ...live, rows: undefined, badSearch: undefined }
}
