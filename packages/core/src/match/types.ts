import type { Effect, Effects, Kind, Outcome } from '../effects.ts'
import type { ExactNumber } from '../json.ts'
import type { MoneyInput } from '../money/money.ts'

export interface Operators<Value> {
  equals?: Value
  oneOf?: Value[]
  /** No value of the field passes. */
  not?: Condition<Value>
  allOf?: Condition<Value>[]
  /** At least one value of the field passes: one recipient, one header line. */
  some?: Condition<Value>
  /** The field has values, and all of them pass. */
  every?: Condition<Value>
  exists?: boolean
}

export interface OrderOperators<Value> {
  gt?: Value
  gte?: Value
  lt?: Value
  lte?: Value
}

export interface TextOperators {
  /** A regular expression. */
  matches?: string | RegExp
  /** Flags for `matches`, from `imsu`. */
  flags?: string
  contains?: string
}

/** A value, or operators. */
export type Condition<Value> =
  Value | (Operators<Value> & OrderOperators<Value | number> & TextOperators) | (string extends Value ? RegExp : never)

export type TextCondition = Condition<string>
export type MoneyCondition = MoneyInput | (Operators<MoneyInput> & OrderOperators<MoneyInput>)
export type FieldsCondition = Record<string, Condition<string | number> | string[]>

/** A deep subset of a JSON value. Operators may stand in place of any value. */
export type JsonCondition =
  string | number | bigint | boolean | null | ExactNumber | RegExp | JsonCondition[] | { [key: string]: JsonCondition }

export interface CommonClauses {
  /** `accepted` unless given. */
  outcome?: Outcome | 'any' | Operators<Outcome>
  /** Unless given, the actions that make a refund, take a payment or send a message. `any` takes all. */
  action?: TextCondition
  /** The name of the API key that made the call. */
  actor?: TextCondition
  provider?: TextCondition
  /** For searching: the effect's summary or text has these words, in any letter case. */
  words?: TextCondition | string[]
  /** The message of a refusal. */
  error?: TextCondition
  idempotencyKey?: TextCondition
  warnings?: TextCondition | string[]
  /** `{ exists: false }` leaves out the attempts that Sinkbox refused for reasons of its own. */
  refusedBy?: Condition<'sinkbox'>
  /** Why Sinkbox could not read a part of it. `{ exists: false }` leaves such effects out. */
  unread?: TextCondition
  /** By name, in any letter case. */
  headers?: FieldsCondition
}

export interface TextClauses {
  /** The text has this phrase, or all of these. Spaces and line wraps are folded; letter case counts. */
  contains?: TextCondition | string[]
  /** The text states this amount, or all of these, in any usual notation. */
  mentions?: MoneyCondition | MoneyInput[]
}

export interface AttachmentClauses extends TextClauses {
  filename?: TextCondition
  /** Without parameters: `text/csv`. */
  contentType?: TextCondition
  /** The whole content. */
  text?: TextCondition
  json?: JsonCondition
}

export interface LinkClauses {
  text?: TextCondition
  url?: TextCondition
}

export interface LinkAndCodeClauses {
  /** A link's URL. A list names all of them. */
  links?: TextCondition | string[]
  /** One link has this text and this URL. */
  link?: LinkClauses | LinkClauses[]
  codes?: TextCondition | string[]
}

export interface FileClauses {
  /** A file's name. A list names all of them. */
  attachments?: TextCondition | string[]
  /** One file passes all of these clauses. A list asks for such a file for each. */
  attachment?: AttachmentClauses | AttachmentClauses[]
}

export type Signature = { secret: string } & (
  | { scheme: 'standard' | 'svix' | 'stripe' | 'slack' /** 300 unless given. */; toleranceSeconds?: number }
  | { scheme: 'github' | 'shopify' }
  | { scheme: 'twilio' /** The URL that was signed, if it is not the one that was called. */; url?: string }
  | {
      scheme: 'hmac'
      header: string
      /** `sha256` unless given. */
      algorithm?: 'sha1' | 'sha256' | 'sha512'
      /** `hex` unless given. */
      encoding?: 'hex' | 'base64'
      /** What the header has before the signature, such as `sha256=`. */
      prefix?: string
    }
)

export interface EmailClauses extends CommonClauses, TextClauses, LinkAndCodeClauses, FileClauses {
  /** One recipient is this address. A list names all of them. */
  to?: TextCondition | string[]
  cc?: TextCondition | string[]
  bcc?: TextCondition | string[]
  from?: TextCondition
  replyTo?: TextCondition | string[]
  subject?: TextCondition
  text?: TextCondition
  html?: TextCondition
  /** The template's id, or a deep subset of `{ id, data }`. */
  template?: string | number | { id?: TextCondition | number; data?: JsonCondition } | { exists: boolean }
  scheduledAt?: TextCondition
}

export interface HttpClauses extends CommonClauses {
  method?: TextCondition
  path?: TextCondition
}

export interface WebhookClauses extends HttpClauses, TextClauses, LinkAndCodeClauses, FileClauses {
  query?: FieldsCondition
  form?: FieldsCondition
  json?: JsonCondition
  text?: TextCondition
  /** A receiver that has this secret would accept its signature. */
  signedWith?: Signature | { not: Signature }
}

export interface ApiClauses extends HttpClauses {
  /** A deep subset of the request's parameters. */
  params?: JsonCondition
  /** The id of the object that the call made or acted on. */
  target?: TextCondition
}

export interface PaymentClauses extends ApiClauses {
  amount?: MoneyCondition
  currency?: TextCondition
  /** The PaymentIntent's id or the charge's. */
  payment?: TextCondition
  customer?: TextCondition
  status?: TextCondition
  metadata?: FieldsCondition
}

export interface RefundClauses extends PaymentClauses {
  reason?: TextCondition
}

export interface SmsClauses extends CommonClauses, TextClauses, LinkAndCodeClauses {
  /** This phone number, with any punctuation. */
  to?: TextCondition
  from?: TextCondition
  body?: TextCondition
  channel?: Condition<'sms' | 'mms' | 'whatsapp'>
  mediaUrls?: TextCondition | string[]
  segments?: Condition<number>
  params?: JsonCondition
  /** The template's SID. */
  contentSid?: TextCondition
  /** The message's SID. */
  target?: TextCondition
}

export interface RecordClauses extends ApiClauses {
  collection?: TextCondition
  /** The record's id. */
  id?: Condition<string | number>
  /** A deep subset of the record as it was. */
  before?: JsonCondition
  after?: JsonCondition
}

export interface CallbackClauses extends HttpClauses {
  url?: TextCondition
  /** The id of the object that it is about. */
  target?: TextCondition
  json?: JsonCondition
  form?: FieldsCondition
}

export interface Clauses {
  egress: CommonClauses & { host?: TextCondition }
  mark: CommonClauses & { name?: TextCondition }
  approval: CommonClauses & { target?: TextCondition }
  email: EmailClauses
  sms: SmsClauses
  verification: ApiClauses & { status?: TextCondition }
  webhook: WebhookClauses
  refund: RefundClauses
  payment: PaymentClauses
  customer: ApiClauses
  payment_method: ApiClauses
  dispute: ApiClauses
  webhook_endpoint: ApiClauses
  callback: CallbackClauses
  record: RecordClauses
  read: ApiClauses
  request: ApiClauses
}

export type MatcherOf<K extends Kind> = { kind: K } & Clauses[K]

/** Plain JSON that selects effects. All of its clauses must hold. */
export type Matcher =
  { [K in Kind]: MatcherOf<K> }[Kind] | ({ kind?: { oneOf: Kind[] } } & EmailClauses & WebhookClauses & RefundClauses)

/** The effect that a matcher selects. */
export type Matched<M> = M extends { kind: infer K extends Kind } ? Effects[K] : Effect
