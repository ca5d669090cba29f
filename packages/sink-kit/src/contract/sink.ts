import type { Content, HttpHead, Json, Outcome } from '@sinkbox/core'
import type { Effect, Kind } from '@sinkbox/kinds'
import type * as z from 'zod'
import type { HttpReply } from '../http/reply.ts'
import type { HttpRequest } from '../http/request.ts'
import type { Route } from '../http/routes.ts'
import type { Limits } from './limits.ts'

/** Rows of provider state. Rows are immutable: to change one, set another. */
export interface Table<Row> {
  get(id: string): Row | undefined
  set(id: string, row: Row): void
  delete(id: string): void
  /** Oldest first. */
  all(): Row[]
}

type Stamps = 'id' | 'sandbox' | 'seq' | 'at' | 'step' | 'outcome' | 'warnings'

/** An effect as a sink describes it. The server adds the rest. */
export type Draft<E extends Effect = Effect> = E extends unknown
  ? Omit<E, Stamps> & {
      outcome?: Outcome
      warnings?: string[]
      /** What is true only if the attempt goes through: new ids, a status, the reply. */
      result?: Partial<Omit<E, Stamps>>
    }
  : never

/** A POST from a provider to the app. */
export interface Callback {
  provider: string
  /** What it announces, such as `charge.refunded`. */
  action: string
  url: string
  /** The id of the object that it is about. */
  target?: string
  contentType: string
  body: string
  /** For the sink's own use when it signs or retries. */
  memo: Record<string, string>
}

/** How one provider delivers its callbacks. */
export interface CallbackRules<Content = unknown> {
  /** The headers of one attempt, freshly signed, or nothing if the callback is no longer to be sent. */
  headers(transaction: Transaction, callback: Callback, attempt: number): Record<string, string> | undefined
  /** Decodes the app's answer, for a provider that acts on it. */
  read?(callback: Callback, answer: { status: number; contentType: string; body: string }): Promise<Content>
  /** Returns the delay before another attempt, if there is to be one. `status` is absent when no answer came. */
  answered(
    transaction: Transaction,
    callback: Callback,
    result: { attempt: number; status?: number; content?: Content },
  ): number | undefined
}

/** All that a sink may touch. Its writes and effects commit together, or not at all. */
export interface Transaction {
  /** The sandbox's time, in milliseconds. */
  readonly now: number
  /** The sandbox's part of every credential. */
  readonly key: string
  table<Row>(name: string): Table<Row>
  /** The next string of a series. It depends only on the sandbox's seed. */
  random(series: string, length: number, alphabet?: string): string
  /** Logs an effect, and returns it as it will be stored. The effects of one request give the very same `raw`. */
  record(draft: Draft, content: Content): Effect
  /** Has the sink's job of this name run once the sandbox's clock has moved on by `delayMs`. */
  schedule(job: string, delayMs: number, data: Json): void
  /** Queues a request to the app. The server sends it after the commit, if its host is allowed. */
  callBack(callback: Callback): void
  /** Whether a request with this idempotency key has come and is not yet committed. */
  isInProgress(idempotencyKey: string): boolean
  /** Whether this is one of the sandbox's own addresses or phone numbers, or an id that it has claimed. */
  isClaimed(name: string): boolean
  /** From now on, a request with unknown credentials that refers to this id belongs to this sandbox. */
  claim(id: string): void
  /** Runs `work`, and undoes its writes if it throws. */
  atomically<T>(work: () => T): T
}

/** Why the server or a fault, rather than the provider, turns a request down. */
export interface Refusal {
  cause: 'closed' | 'blocked' | 'too-large' | 'malformed' | 'unavailable' | 'error' | 'rate-limit'
  message: string
  /** A fault's own choice of HTTP status or SMTP reply code, and of the provider's error code. */
  status?: number
  code?: string | number
  /** Seconds. */
  retryAfter?: number
  /** The sender never finished the request, so no provider would have acted on it. */
  brokeOff?: boolean
}

/** A reply, and how much of it is to reach the client before the connection closes. */
export interface Delivery<Reply> {
  reply: Reply
  manner: 'whole' | 'cut' | 'dropped'
}

/** A decoded request. */
export interface Attempt<Reply> {
  /** Acts on provider state, records the effect and words the answer. Synchronous, so that nothing can interleave. */
  apply(transaction: Transaction): Reply
  /** Words a refusal in the provider's style. */
  refuse(refusal: Refusal): Reply
  /** Has the request's idempotency key give this reply from now on. */
  remember?(transaction: Transaction, reply: Reply): void
  /** Decoding found it past a limit. */
  excess?: Refusal
  /** It is only one recipient of a mail that has yet to come, and is logged only if a fault refuses it. */
  recipient?: string
  /** The addresses or phone numbers that it concerns, for sandboxes that have claimed them. */
  recipients?: string[]
  /** It changes an earlier message, whose recipients only the provider's state can tell. */
  followsUp?: boolean
  /** The ids and addresses that it refers to. With unknown credentials, it belongs to a sandbox that has claimed one. */
  references?: string[]
  /** Where to look for the values that tests have claimed, likewise. */
  texts?(): string[]
  /** Copies the state that it needs from `default` to such a sandbox, before it is applied there. */
  bring?(from: Transaction, to: Transaction): void
}

/** What a request's body may name that leads it to a sandbox. */
export type RoutedBy = 'recipients' | 'values'

/** One request on its way in. Verdicts wait for it. */
export interface Flight {
  /** Says whose it is, with the key from its credentials if it has one. */
  identify(key: string | undefined, routedBy?: RoutedBy): void
  /** A connection that has begun no request counts only while it shows signs of life. */
  keepAlive(): void
  /** A request has begun. From here it counts until `end`. */
  begin(): void
  /** Sends the attempt through the pipeline, and resolves once it is committed. With a refusal, it is only logged. */
  submit<Reply>(attempt: Attempt<Reply>, refusal?: Refusal): Promise<Delivery<Reply>>
  /** Names a recipient ahead of its mail. Returns whether a fault wants to see that recipient by itself. */
  announce(recipient: string): boolean
  end(): void
}

export interface Intake {
  open(): Flight
}

export interface HttpSink {
  /** How sure the sink is that a request is meant for it. The surest one gets it. */
  claims(head: HttpHead): 'by its own address' | 'by credential' | 'by path' | 'as a last resort' | undefined
  /** Whether this is one of its provider's real hosts. */
  servesHost?(host: string): boolean
  /** The path under which it serves a sandbox, if a policy may map hosts to it. */
  mountFor?(key: string): string
  keyOf(head: HttpHead): string | undefined
  routedBy?: RoutedBy
  decode(request: HttpRequest, limits: Limits): Attempt<HttpReply> | Promise<Attempt<HttpReply>>
  /** For a replay: a recorded request's head, with this sandbox's address and credentials. */
  readdress(head: HttpHead, effect: Effect, transaction: Transaction): HttpHead
}

export interface Listener {
  port: number
  close(): Promise<void>
}

/** A control route under `/api/sandboxes/:id`, for tests to steer a sink. */
export interface Command<Body extends z.ZodType = z.ZodType> extends Route {
  summary: string
  body: Body
  run(transaction: Transaction, body: z.output<Body>, params: Record<string, string>): unknown
}

/** Where the program under test reaches the sinks. */
export interface Addresses {
  host: string
  captureUrl: string
  /** The sink's own port, if it listens on one. */
  port: number
}

export interface Sink {
  name: string
  kinds: readonly Kind[]
  providers: readonly string[]
  env(key: string, addresses: Addresses): Record<string, string>
  /** Its share of the capture port. */
  http?: HttpSink
  /** For a protocol that needs a port of its own. */
  listen?(intake: Intake, host: string, limits: Limits): Promise<Listener>
  /** Takes a contained program's connections to these ports, on any host. `socket` is a `net.Socket`. */
  tunnel?: {
    ports: number[]
    accept(
      intake: Intake,
      socket: unknown,
      to: { port: number; cert: string; key: string },
      limits: Limits,
    ): Promise<void>
  }
  /** For a replay: the attempt behind an effect that came through that port. */
  reread?(effect: Effect, raw: Uint8Array, limits: Limits): Promise<Attempt<unknown>>
  /** The values that a clause can have in this sandbox, by kind and clause, where the sink or a world decides them. */
  names?(transaction: Transaction): Partial<Record<Kind, Record<string, string[]>>>
  commands?: Command[]
  /** What it does later, by the name that it gives to `schedule`. */
  jobs?: Record<string, (transaction: Transaction, data: never) => void>
  callbacks?: CallbackRules
  /** The parts of a world that it loads. */
  world?: {
    shape: z.ZodRawShape
    load(transaction: Transaction, world: never): void
    save(transaction: Transaction): object
  }
  /** Its rows of the provider state, by collection. */
  state?(transaction: Transaction): Record<string, unknown>
}
