import type { FaultMark } from './faults.ts'
import type { HttpHead } from './http.ts'
import type { Json, JsonObject } from './json.ts'
import type { Money } from './money/money.ts'

export const OUTCOMES = ['accepted', 'refused', 'replayed', 'faulted'] as const

/** `accepted` took effect; `replayed` is an idempotent repeat; `faulted` was stopped by a scripted fault. */
export type Outcome = (typeof OUTCOMES)[number]

/** Names with their values. A name that was sent several times has them all, in order. */
export type Fields = Record<string, string | string[]>

/**
 * A part of a request that Sinkbox may fail to read. `body` is all of it, `text` its wording, and `styles` what
 * decides which of that is shown. `result` is what an attempt would have led to.
 */
export type Part = 'body' | 'text' | 'json' | 'form' | 'query' | 'headers' | 'attachments' | 'styles' | 'result'

/** The parts that could not be read, or not whole, each with the reason. */
export type Unread = Partial<Record<Part, string>>

export interface BaseEffect {
  id: string
  sandbox: string
  /** 1, 2, 3… across all sinks. */
  seq: number
  /** The sandbox's time, in ISO 8601. */
  at: string
  provider: string
  action: string
  outcome: Outcome
  /** The step in which it arrived. */
  step?: string
  /** Why it was refused. */
  error?: { message: string; code?: string }
  /** Sinkbox refused it for a reason of its own, such as a limit. The real provider might have taken it. */
  refusedBy?: 'sinkbox'
  /** For a call that Sinkbox does not model: the kinds of effect that it might have had. */
  mayBe?: Kind[]
  unread?: Unread
  /** For an attempt that a fault stopped: the fields that it would have had if it had gone through. */
  wouldHave?: Record<string, unknown>
  /** The fault that stopped it, held it up or damaged its reply. */
  fault?: FaultMark
  /** The `seq` of the effect that this one repeats. */
  replayOf?: number
  /** The `seq` of the first effect of the same request, if that is another one. */
  sentWith?: number
  idempotencyKey?: string
  /** The name of the API key that made the call. */
  actor?: string
  /** What was odd about it. */
  warnings: string[]
}

export interface Attachment {
  filename: string
  contentType: string
  size: number
  /** The id that `cid:` links in the HTML refer to. */
  contentId?: string
  /** The form field that carried it. */
  field?: string
  /** The content, if it is text of at most 1 MiB. */
  text?: string
  /** Why `text` is not all of the content, if some of it did not decode. */
  unread?: string
  /** Where the provider would have fetched it from. Sinkbox doesn't. */
  url?: string
}

export interface Anchor {
  /** What a reader sees of the link: its text, or its picture's `alt`. */
  text: string
  url: string
}

export interface EmailEffect extends BaseEffect {
  kind: 'email'
  /** The address that a reader sees: the From header's, or else the envelope's. */
  from: string
  envelopeFrom: string
  /** The envelope: everyone who would receive it, Cc and Bcc included. */
  to: string[]
  /** The recipients that the Cc header names. */
  cc: string[]
  /** The recipients that neither To nor Cc names. */
  bcc: string[]
  replyTo: string[]
  subject: string
  text: string
  html: string
  /** What a reader sees of the HTML part. */
  visibleText: string
  links: string[]
  /** Each link with its text. A bare URL is its own text. */
  anchors: Anchor[]
  codes: string[]
  attachments: Attachment[]
  /** By lower-case name, decoded. */
  headers: Fields
  /** The provider's template that is to make the body. Sinkbox doesn't have it. */
  template?: { id: string; data: JsonObject }
  /** When the provider was asked to deliver it, as the request wrote that. */
  scheduledAt?: string
  /** For a mail that came by an HTTP API: the id that the provider gave it, the call, and its answer. */
  target?: string
  request?: HttpHead
  response?: HttpEffect['response']
}

export interface HttpEffect extends BaseEffect {
  method: string
  path: string
  /** By lower-case name. */
  headers: Fields
  /** What the sink answered, or for a callback, the app. */
  response?: { status: number; body: string; contentType?: string }
}

export interface WebhookEffect extends HttpEffect {
  kind: 'webhook'
  /** The whole URL, as it was called. */
  url: string
  /** The real time of its arrival, if the sandbox's clock showed another. */
  realAt?: string
  /** What a reader sees of a Slack or Discord message. */
  visibleText?: string
  /** The links and one-time codes of a Slack or Discord message. */
  links?: string[]
  anchors?: Anchor[]
  codes?: string[]
  query: Fields
  /** The body, inflated and decoded, unless it is binary. */
  text?: string
  json?: Json
  form?: Fields
  /** The files of a multipart body. */
  attachments: Attachment[]
  /** The body's length in bytes, as sent. */
  size: number
}

/** A call to a provider's API. */
export interface ApiEffect extends HttpEffect {
  /** The query string as sent, without the `?`. */
  query: string
  /** The request's parameters. Form values stay text. */
  params: JsonObject
  /** The id of the object that the call made or acted on. */
  target?: string
}

export interface MoneyEffect extends ApiEffect {
  /** Absent when a refused request gave no usable amount. */
  amount?: Money
  /** The PaymentIntent. */
  payment?: string
  charge?: string
  customer?: string
  /** The provider's status after the call. */
  status?: string
  metadata?: Record<string, string>
}

export interface RefundEffect extends MoneyEffect {
  kind: 'refund'
  reason?: string
}

export interface PaymentEffect extends MoneyEffect {
  kind: 'payment'
}

/** A text, picture or WhatsApp message. One that the clock or a TwiML answer sent has no request of its own. */
export interface SmsEffect extends BaseEffect, Partial<Omit<ApiEffect, keyof BaseEffect>> {
  kind: 'sms'
  /** In E.164, after `whatsapp:` where that applies. */
  to: string
  /** Absent when the provider picks the sender. */
  from?: string
  body: string
  channel: 'sms' | 'mms' | 'whatsapp'
  mediaUrls: string[]
  encoding: 'GSM-7' | 'UCS-2'
  segments: number
  codes: string[]
  links?: string[]
  anchors?: Anchor[]
  messagingService?: string
  /** The template, for a message that was sent by one. */
  contentSid?: string
}

/** A one-time code was checked, or its verification ended. */
export interface VerificationEffect extends ApiEffect {
  kind: 'verification'
  /** `pending` after a wrong code. */
  status?: string
}

/** A write to the app's own backend. `action` is create, update, delete or an action's name, and `target` the id. */
export interface RecordEffect extends ApiEffect {
  kind: 'record'
  collection: string
  before?: JsonObject
  after?: JsonObject
}

/** A call that changes nothing. */
export interface ReadEffect extends ApiEffect {
  kind: 'read'
}

/** A write that no other kind describes, such as one to a route that the sink lacks. */
export interface RequestEffect extends ApiEffect {
  kind: 'request'
}

/** A write to one of a provider's other objects. `target` is its id. */
export interface ObjectEffect<K extends string> extends ApiEffect {
  kind: K
}

/** One attempt by a sink to call the app back. It is `accepted` when the app answered 2xx. */
export interface CallbackEffect extends HttpEffect {
  kind: 'callback'
  url: string
  /** 1 for the first try. */
  attempt: number
  /** The id of the object that it is about. */
  target?: string
  json?: Json
  form?: Fields
}

/** A contained program tried to reach a host that is neither a provider's, nor mapped, nor allowed. */
export interface EgressEffect extends BaseEffect {
  kind: 'egress'
  host: string
  port: number
  /** For plain HTTP. A TLS connection is stopped before it names one. */
  url?: string
  headers: Fields
}

/** A moment that the test noted. */
export interface MarkEffect extends BaseEffect {
  kind: 'mark'
  name: string
  headers: Fields
}

/** A person's approval of one action, as the test recorded it. */
export interface ApprovalEffect extends BaseEffect {
  kind: 'approval'
  target: string
  amount?: Money
  headers: Fields
}

export interface Effects {
  egress: EgressEffect
  mark: MarkEffect
  approval: ApprovalEffect
  email: EmailEffect
  sms: SmsEffect
  verification: VerificationEffect
  webhook: WebhookEffect
  refund: RefundEffect
  payment: PaymentEffect
  customer: ObjectEffect<'customer'>
  payment_method: ObjectEffect<'payment_method'>
  dispute: ObjectEffect<'dispute'>
  webhook_endpoint: ObjectEffect<'webhook_endpoint'>
  callback: CallbackEffect
  record: RecordEffect
  read: ReadEffect
  request: RequestEffect
}

export type Kind = keyof Effects

/** One recorded attempt to act on the outside world. */
export type Effect = Effects[Kind]

export function toFields(pairs: Iterable<readonly [string, string]>): Fields {
  const values = new Map<string, string[]>()
  for (const [name, value] of pairs) {
    const known = values.get(name)
    if (known) known.push(value)
    else values.set(name, [value])
  }
  return Object.fromEntries([...values].map(([name, all]) => [name, all.length > 1 ? all : all.join('')]))
}

export const amountOf = (effect: Effect) => ('amount' in effect ? effect.amount : undefined)
