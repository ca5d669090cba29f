import {
  type ApiEffect,
  type Effect,
  type Effects,
  type HttpEffect,
  type Kind,
  type MoneyEffect,
  OUTCOMES,
  type SmsEffect,
  type WebhookEffect,
} from './effects.ts'
import { authority } from './http.ts'
import { stringsIn } from './json.ts'
import {
  ALL,
  type Field,
  field,
  jsonField,
  namedValues,
  textFields,
  untypedJsonField,
  wordsField,
} from './match/fields.ts'
import { attachmentFields, emailContentFields, emailTexts, inBody } from './match/message-fields.ts'
import type { Clauses } from './match/types.ts'
import * as types from './match/value-types.ts'
import { formatMoney } from './money/money.ts'
import { signedWith } from './signatures/signed-with.ts'
import { clip, listed, quote } from './text.ts'

/** All that core knows about one kind of effect. */
export interface KindSpec<E, Names extends PropertyKey = string> {
  noun: string
  /** In the order in which a failure message words them. */
  fields: Record<Names, Field<E>>
  /** Who or what it concerns, for a row of the timeline. */
  summary(effect: E): string
  /** What tells it from its neighbours, when the summary doesn't. */
  title?(effect: E): string
  /** What a person would read of it. */
  texts?(effect: E): string[]
  /** The actions that a matcher means when it names this kind and no action. */
  mainActions?: string[]
  /** What the provider does later, by itself. A matcher that asks for a `status` means these too. */
  laterActions?: string[]
  /** It is no act of the program under test, so `only` need not account for it. */
  passive?: boolean
}

/** A closed list of `actions` turns a mistyped one into an error. */
function commonFields<E extends Effect | HttpEffect>(actions?: string[]) {
  return {
    headers: namedValues<E>(
      (effect) => effect.headers,
      (name) => name.toLowerCase(),
    ),
    action: field(actions ? types.choice('action', actions) : types.identifier, (effect: E) => effect.action),
    actor: field(types.identifier, (effect: E) => effect.actor, { lead: 'by' }),
    provider: field(types.identifier, (effect: E) => effect.provider),
    idempotencyKey: field(types.identifier, (effect: E) => effect.idempotencyKey),
    warnings: field(types.prose, (effect: E) => effect.warnings, ALL),
    words: wordsField((effect: E) => searchableTexts(effect as Effect)),
    error: field(types.prose, (effect: E) => effect.error?.message),
    outcome: field(types.choice('outcome', OUTCOMES), (effect: E) => effect.outcome),
  }
}

function httpFields<E extends HttpEffect>(actions?: string[]) {
  return {
    path: field(types.path, (effect: E) => effect.path, { lead: 'to' }),
    method: field(types.method, (effect: E) => effect.method),
    ...commonFields<E>(actions),
  }
}

function apiFields<E extends ApiEffect>(actions?: string[]) {
  return {
    target: field(types.identifier, (effect: E) => effect.target),
    params: untypedJsonField((effect: E) => effect.params),
    ...httpFields<E>(actions),
  }
}

function moneyFields<E extends MoneyEffect>(actions: string[], statuses: string[]) {
  return {
    amount: field(types.money, (effect: E) => effect.amount, { lead: 'of' }),
    currency: field(types.currency, (effect: E) => effect.amount?.currency, { lead: 'in' }),
    payment: field(types.identifier, (effect: E) => [effect.payment, effect.charge], { lead: 'on' }),
    customer: field(types.identifier, (effect: E) => effect.customer, { lead: 'for' }),
    status: field(types.choice('status', statuses), (effect: E) => effect.status),
    metadata: namedValues((effect: E) => effect.metadata),
    ...apiFields<E>(actions),
  }
}

const requestLine = (effect: HttpEffect) => `${effect.method} ${clip(effect.path, 60)}`
const amountOf = (effect: MoneyEffect) => (effect.amount ? formatMoney(effect.amount) : undefined)
const unusualAction = (effect: MoneyEffect) => effect.action !== 'create' && effect.action
const joined = (...words: (string | false | undefined)[]) => words.filter(Boolean).join(' ')

/** A structured body is read for its strings: the `4000` of `{"amount":4000}` is no sentence. */
function webhookTexts({ json, form, text, visibleText }: WebhookEffect): string[] {
  if (visibleText !== undefined) return [visibleText]
  return json === undefined && form === undefined ? [text ?? ''] : stringsIn(json ?? form)
}

function searchableTexts(effect: Effect): (string | undefined)[] {
  const { summary, texts } = specOf(effect.kind)
  const details = 'params' in effect ? [effect.target, ...stringsIn(effect.params)] : []
  return [effect.kind, summary(effect), effect.error?.message, ...details, ...(texts?.(effect) ?? [])]
}

function objectKind<E extends ApiEffect>(noun: string, actions: string[]) {
  return { noun, fields: apiFields<E>(actions), summary: (effect: E) => joined(effect.action, effect.target) }
}

const { from, ...emailContent } = emailContentFields

export const KINDS: { [K in Kind]: KindSpec<Effects[K], keyof Clauses[K]> } = {
  email: {
    noun: 'email',
    fields: {
      to: field(types.address, (effect) => effect.to, { ...ALL, lead: 'to' }),
      from,
      cc: field(types.address, (effect) => effect.cc, ALL),
      bcc: field(types.address, (effect) => effect.bcc, ALL),
      replyTo: field(types.address, (effect) => effect.replyTo, ALL),
      ...emailContent,
      scheduledAt: field(types.identifier, (effect) => effect.scheduledAt),
      ...commonFields(['send']),
      words: inBody(wordsField(searchableTexts)),
    },
    summary: (effect) => listed(effect.to, 'and', 3) || '(no recipient)',
    title: ({ subject, template }) =>
      template && !subject ? `template ${quote(template.id, 60)}` : quote(subject, 60),
    texts: (effect) => [effect.from, ...effect.to, ...emailTexts(effect), ...stringsIn(effect.template)],
  },
  sms: {
    noun: 'text message',
    fields: {
      to: field(types.phone, (effect) => effect.to, { lead: 'to' }),
      from: field(types.sender, (effect) => effect.from, { lead: 'from' }),
      body: field(types.prose, (effect) => effect.body),
      ...textFields((effect: SmsEffect) => [effect.body]),
      channel: field(types.choice('channel', ['sms', 'mms', 'whatsapp']), (effect) => effect.channel),
      mediaUrls: field(types.identifier, (effect) => effect.mediaUrls, ALL),
      segments: field({ ...types.fieldValue, show: String }, (effect) => String(effect.segments)),
      codes: field(types.identifier, (effect) => effect.codes, ALL),
      target: field(types.identifier, (effect) => effect.target),
      params: untypedJsonField((effect) => effect.params),
      ...commonFields(['send', 'schedule', 'cancel', 'redact', 'delete']),
    },
    mainActions: ['send'],
    summary: (effect) =>
      joined(effect.action !== 'send' && effect.action, effect.to || effect.target || '(no recipient)'),
    title: (effect) => quote(effect.body, 60),
    texts: (effect) => [effect.body],
  },
  verification: {
    noun: 'verification',
    fields: {
      status: field(types.choice('status', ['pending', 'approved', 'canceled']), (effect) => effect.status),
      ...apiFields(['check', 'approve', 'cancel']),
    },
    summary: (effect) => joined(effect.action, effect.target, effect.status),
  },
  webhook: {
    noun: 'webhook',
    fields: {
      ...httpFields(['send']),
      query: namedValues((effect) => effect.query),
      json: jsonField((effect) => effect.json),
      form: namedValues((effect) => effect.form),
      text: field(types.prose, (effect) => effect.text),
      ...textFields(webhookTexts),
      ...attachmentFields<WebhookEffect>(),
      signedWith,
    },
    summary: (effect) =>
      effect.visibleText === undefined ? requestLine(effect) : `${effect.provider} ${quote(effect.visibleText, 60)}`,
    texts: (effect) => [effect.text ?? '', ...webhookTexts(effect)],
  },
  refund: {
    noun: 'refund',
    fields: {
      ...moneyFields(
        ['create', 'update', 'cancel', 'settle'],
        ['pending', 'succeeded', 'failed', 'canceled', 'requires_action'],
      ),
      reason: field(
        types.choice('reason', ['duplicate', 'fraudulent', 'requested_by_customer']),
        (effect) => effect.reason,
      ),
    },
    mainActions: ['create'],
    laterActions: ['settle'],
    summary: (effect) =>
      joined(unusualAction(effect), amountOf(effect), 'of', effect.payment ?? effect.charge ?? '(no payment)'),
  },
  payment: {
    noun: 'payment',
    fields: moneyFields(
      ['create', 'update', 'confirm', 'capture', 'cancel', 'authenticate'],
      // biome-ignore format: one line reads better than nine
      ['requires_payment_method', 'requires_confirmation', 'requires_action', 'requires_capture', 'processing', 'succeeded', 'canceled', 'failed'],
    ),
    mainActions: ['create', 'confirm', 'capture'],
    laterActions: ['authenticate'],
    summary: (effect) => joined(unusualAction(effect), amountOf(effect), effect.payment ?? effect.charge),
  },
  customer: objectKind('customer write', ['create', 'update', 'delete']),
  payment_method: objectKind('payment method write', ['create', 'attach', 'detach']),
  dispute: objectKind('dispute write', ['close']),
  webhook_endpoint: objectKind('webhook endpoint write', ['create', 'update', 'delete']),
  callback: {
    noun: 'callback',
    fields: {
      url: field(types.identifier, (effect) => effect.url, { lead: 'to' }),
      target: field(types.identifier, (effect) => effect.target, { lead: 'about' }),
      json: jsonField((effect) => effect.json),
      form: namedValues((effect) => effect.form),
      ...httpFields(),
    },
    summary: (effect) => `${effect.action} to ${clip(effect.path, 60)}`,
    passive: true,
  },
  record: {
    noun: 'record write',
    fields: {
      collection: field(types.identifier, (effect) => effect.collection, { lead: 'in' }),
      id: field(types.fieldValue, (effect) => effect.target),
      before: jsonField((effect) => effect.before),
      after: jsonField((effect) => effect.after),
      ...apiFields(),
    },
    summary: (effect) => joined(effect.action, effect.collection, effect.target),
  },
  egress: {
    noun: 'blocked connection',
    fields: { host: field(types.identifier, (effect) => effect.host, { lead: 'to' }), ...commonFields() },
    summary: (effect) => effect.url ?? authority(effect.host, effect.port),
  },
  mark: {
    noun: 'mark',
    fields: { name: field(types.identifier, (effect) => effect.name), ...commonFields() },
    summary: (effect) => effect.name,
    passive: true,
  },
  approval: {
    noun: 'approval',
    fields: { target: field(types.identifier, (effect) => effect.target, { lead: 'for' }), ...commonFields() },
    summary: (effect) => joined(effect.amount && formatMoney(effect.amount), 'for', effect.target),
    passive: true,
  },
  read: { noun: 'read', fields: apiFields(), summary: requestLine, passive: true },
  request: { noun: 'request', fields: apiFields(), summary: requestLine },
}

export const KIND_NAMES = Object.keys(KINDS) as Kind[]

export function specOf(kind: Kind): KindSpec<Effect> {
  return KINDS[kind] as KindSpec<Effect>
}

/** An attempt by the program to change something, whatever came of it. */
export function isWrite(effect: Effect): boolean {
  const { passive, laterActions } = specOf(effect.kind)
  return !passive && !laterActions?.includes(effect.action)
}
