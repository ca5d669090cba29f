// Stands between an agent and its MCP server. The server gets no message that Sinkbox has not logged and let pass.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { stringifyJson, tryParseJson, valueAt } from '@sinkbox/core'

interface Ends {
  toServer(line: string): void
  toAgent(line: string): void
}

/** A request whose response Sinkbox may want. */
interface Call {
  url: string
  /** The server's, once it has come. */
  response?: string
  giveUp(why: string): void
}

const idOf = (message: unknown) => {
  const id = valueAt(message, 'id')
  return id === undefined ? undefined : stringifyJson(id)
}

export class Wrapper {
  readonly #calls = new Map<string | undefined, Call>()
  readonly #underWay = new Set<Promise<void>>()

  /** `url` is the sandbox's place for this server. */
  constructor(
    private readonly url: string,
    private readonly ends: Ends,
  ) {}

  /** Resolves once the next message may follow, so that they keep their order. */
  fromAgent(line: string): Promise<void> {
    const message = tryParseJson(line)
    const method = valueAt(message, 'method')
    const id = method === undefined ? undefined : idOf(message)
    if (method === 'notifications/cancelled')
      this.#calls.get(idOf({ id: valueAt(message, 'params.requestId') }))?.giveUp('the agent cancelled the call')
    return new Promise((resolve) => {
      const exchange = this.#exchange(line, id, resolve).finally(() => this.#underWay.delete(exchange))
      this.#underWay.add(exchange)
      // A call that a fault holds up must not hold up the others.
      if (method === 'tools/call') resolve()
      else void exchange.then(resolve)
    })
  }

  fromServer(line: string): void {
    const message = tryParseJson(line)
    const id = valueAt(message, 'method') === undefined ? idOf(message) : undefined
    const call = id === undefined ? undefined : this.#calls.get(id)
    if (!call) return void this.ends.toAgent(line)
    call.response = line
    request(call.url, { method: 'PUT' }, (answer) => answer.resume())
      .on('error', ({ message }) => call.giveUp(message))
      .end(line)
  }

  /** Resolves once every exchange is over. With `isServerGone`, those that await its response are given up. */
  async settle(isServerGone: boolean): Promise<void> {
    for (const call of this.#calls.values())
      if (isServerGone && call.response === undefined) call.giveUp('the MCP server ended')
    await Promise.all(this.#underWay)
  }

  async #exchange(line: string, id: string | undefined, onPassed: () => void): Promise<void> {
    const url = `${this.url}/${randomUUID()}`
    const outgoing = request(url, { method: 'POST', headers: { 'content-type': 'application/json' } })
    const call: Call = { url, giveUp: (why) => outgoing.destroy(new Error(why)) }
    if (id !== undefined) this.#calls.set(id, call)
    outgoing
      .on('error', () => {})
      .once('information', () => {
        this.ends.toServer(line)
        onPassed()
      })
    try {
      const [answer] = (await once(outgoing.end(line), 'response')) as [IncomingMessage]
      const body = await text(answer)
      if (answer.statusCode !== 204 && idOf(tryParseJson(body)) !== id && id !== undefined) throw new Error(body)
      const response = answer.statusCode === 204 ? call.response : body
      if (response !== undefined && id !== undefined) this.ends.toAgent(response)
    } catch (error) {
      const problem = { code: -32000, message: `The connection closed (${(error as Error).message}).` }
      if (id !== undefined) this.ends.toAgent(`{"jsonrpc":"2.0","id":${id},"error":${JSON.stringify(problem)}}`)
    } finally {
      if (this.#calls.get(id) === call) this.#calls.delete(id)
    }
  }
}
