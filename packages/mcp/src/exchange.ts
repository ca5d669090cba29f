import { isPlainObject, type Json, type JsonObject, tryParseJson, valueAt } from '@sinkbox/core'
import {
  type Attempt,
  bodyTextOf,
  type Draft,
  type HttpReply,
  type HttpRequest,
  jsonReply,
  type Limits,
  NO_RESULT,
  type Refusal,
  type Relay,
  retryHeader,
  statusOfRefusal,
  type Transaction,
} from '@sinkbox/sink-kit'
import { planted, type Script, scriptFor } from './scripts.ts'

/** What keeps a session going, and says nothing of the agent's work. It is logged only if it leaves the machine. */
const HOUSEKEEPING =
  /^(?:initialize|ping|server\/discover|logging\/setLevel|subscriptions\/listen|notifications\/(?:initialized|cancelled|progress|roots\/list_changed))$/
const READS = /\/(?:list|read|get|complete|result|subscribe|unsubscribe)$/

const objectOf = (value: unknown) => (isPlainObject(value) ? value : {}) as JsonObject

/** One message from an agent to an MCP server, and the response to it, over any transport. */
export class Exchange {
  readonly #message: JsonObject
  readonly #params: JsonObject
  /** Why it is not passed on: a server might find a call in it where Sinkbox finds none. */
  readonly #flaw?: string
  #script: Script = { plants: [] }

  constructor(
    private readonly request: HttpRequest,
    private readonly server: string,
    { maxDepth }: Limits,
  ) {
    const { text, unread } = bodyTextOf(request)
    const parsed = tryParseJson(text, maxDepth)
    this.#message = objectOf(parsed)
    this.#params = objectOf(this.#message.params)
    const { method = '', id } = this.#message
    const { name, arguments: given } = this.#params
    const isCall = typeof name === 'string' && id !== undefined && isPlainObject(given ?? {})
    const isWellFormed = this.#message === parsed && typeof method === 'string' && (method !== 'tools/call' || isCall)
    if (!this.#isEmpty)
      this.#flaw = unread ?? (isWellFormed ? undefined : 'It is not one well-formed JSON-RPC message.')
  }

  /** A request that opens a stream or ends a session. */
  get #isEmpty(): boolean {
    return this.request.raw.length === 0
  }

  /** Whether the effect is to have the response. */
  get needsResponse(): boolean {
    return this.#message.method === 'tools/call' || this.#message.method === 'tools/list'
  }

  /** `passOn` gets the message to the real server. */
  attempt(passOn: (relay: Relay) => Promise<HttpReply>): Attempt<HttpReply> {
    return {
      excess: this.#flaw ? { cause: 'malformed', message: this.#flaw } : undefined,
      refuse: (refusal) => this.#refuse(refusal),
      apply: (transaction) => {
        const draft = this.#draft(transaction)
        if (draft) transaction.record(draft, { raw: this.request.raw })
        return { status: 502 }
      },
      relay: async (relay) => {
        const { answer } = this.#script
        if (answer) return jsonReply(200, await this.receive({ jsonrpc: '2.0', id: this.#id, result: answer }, relay))
        if (!this.needsResponse) await relay.complete({ unread: undefined })
        return passOn(relay)
      },
    }
  }

  /** Takes a message from the server, and gives what the agent is to get in its place. */
  async receive(message: Json, { complete }: Relay): Promise<Json> {
    const response = objectOf(message)
    if ('method' in response || String(response.id) !== String(this.#id)) return message
    if (this.#message.method === 'tools/list') {
      const tools = [valueAt(response, 'result.tools') ?? []].flat().map((tool) => String(valueAt(tool, 'name')))
      await complete({ tools, unread: undefined })
      return message
    }
    if (!isPlainObject(response.result)) {
      await complete({
        unread: undefined,
        warnings: [`The server answered with an error: ${valueAt(response, 'error.message')}`],
      })
      return message
    }
    const { answer, plants } = this.#script
    const given = objectOf(response.result)
    // A result that only asks for more input is not yet the tool's.
    const isPlanted = plants.length > 0 && (given.resultType ?? 'complete') === 'complete'
    const result = isPlanted ? planted(given, plants) : given
    const scripted = [...(answer ? ['answer'] : []), ...(isPlanted ? ['plant'] : [])]
    await complete({ result, unread: undefined, ...(scripted.length > 0 && { scripted }) })
    return isPlanted ? { ...response, result } : message
  }

  get #id(): Json {
    return this.#message.id ?? null
  }

  #draft(transaction: Transaction): Draft | undefined {
    const { server } = this
    const method = typeof this.#message.method === 'string' ? this.#message.method : 'response'
    // The headers of a wrapper's request are its own, and not the agent's.
    const isRemote = this.request.caller?.upstream !== undefined
    const common = { provider: 'mcp', headers: isRemote ? this.request.headers : {} }
    const call = { ...common, method: this.request.method, path: `/${server}/${method}`, query: this.request.query }
    if (this.#flaw) return { kind: 'request', action: 'post', ...call, path: `/${server}`, params: {}, mayBe: ['tool'] }
    if (this.#isEmpty || HOUSEKEEPING.test(method)) {
      const path = this.#isEmpty ? `/${server}` : call.path
      return isRemote ? { kind: 'read', action: 'get', ...call, path, params: this.#params } : undefined
    }

    const unread = { result: NO_RESULT }
    if (method === 'tools/list') return { kind: 'tool_list', action: 'list', server, tools: [], ...common, unread }
    const { name, arguments: given, _meta, ...params } = this.#params
    if (method === 'tools/call') {
      this.#script = scriptFor(transaction, server, String(name))
      return {
        kind: 'tool',
        action: 'call',
        server,
        name: String(name),
        arguments: objectOf(given),
        params,
        ...common,
        unread,
      }
    }
    if (method === 'response') return { kind: 'read', action: 'get', ...call, params: objectOf(this.#message.result) }
    const asked = { ...call, params: this.#params }
    return READS.test(method)
      ? { kind: 'read', action: 'get', ...asked }
      : { kind: 'request', action: 'post', ...asked }
  }

  #refuse(refusal: Refusal): HttpReply {
    const { code, message } = refusal
    const error = { code: typeof code === 'number' ? code : -32603, message }
    return jsonReply(statusOfRefusal(refusal), { jsonrpc: '2.0', id: this.#id, error }, retryHeader(refusal))
  }
}
