import type { IncomingMessage } from 'node:http'
import { authority, quote } from '@sinkbox/core'
import { isLoopback } from '../time/allowed-hosts.ts'
import { Problem } from './problem.ts'

/** Who may use the control port. */
export class Guard {
  readonly #onLoopback: boolean

  constructor(host: string) {
    this.#onLoopback = isLoopback(new URL(`http://${authority(host, 80)}`).hostname)
  }

  /** Keeps other sites' pages out: directly by Origin, and by Host if one has pointed its own name at loopback. */
  check({ headers }: IncomingMessage, url: URL): void {
    if (this.#onLoopback && !isLoopback(url.hostname)) {
      throw new Problem(403, `This server listens on loopback, and does not answer to the name ${quote(url.hostname)}.`)
    }
    const { origin } = headers
    if (origin !== undefined && origin.replace(/^https?:\/\//, '') !== headers.host) {
      throw new Problem(403, `Pages from ${quote(origin)} may not use this server.`)
    }
  }
}
