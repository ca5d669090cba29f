import type { JsonObject } from './json.ts'
import type { Money, MoneyInput } from './money/money.ts'

export interface WorldCustomer {
  id?: string
  email?: string
  name?: string
  phone?: string
  metadata?: Record<string, string>
}

/** A card payment that has succeeded. */
export interface WorldPayment {
  /** `pi_…` for a PaymentIntent with its charge, or `ch_…` for a charge alone. */
  id?: string
  amount: MoneyInput
  customer?: string
  /** The id of the PaymentIntent's charge. `ch_1182` for `pi_1182`, unless given. */
  charge?: string
  /** How much of it was refunded before the test. */
  refunded?: MoneyInput
  /** The test card that paid, such as `pm_card_refundFail`. */
  card?: string
  description?: string
  metadata?: Record<string, string>
}

export interface RecordRules {
  /** Fields whose values no two records may share. */
  unique?: string[]
  /** `POST /<collection>/<id>/<name>` sets `set`, if each field of `when` has that value, or one of those in a list. */
  actions?: Record<string, { when?: Record<string, unknown>; set: Record<string, unknown> }>
}

/** Provider state to start from. Loading it logs no effects. */
export interface World {
  customers?: WorldCustomer[]
  payments?: WorldPayment[]
  /** The app's own backend: rows with ids, by collection. */
  records?: Record<string, { id: string | number; [field: string]: unknown }[]>
  recordRules?: Record<string, RecordRules>
}

export interface PaymentRow {
  id: string
  charge?: string
  customer?: string
  status: string
  amount: Money
  captured: Money
  refunded: Money
  /** The rest of what can be changed, under Stripe's names. */
  details: JsonObject
  metadata: Record<string, string>
}

export interface RefundRow {
  id: string
  payment?: string
  charge: string
  status: string
  amount: Money
  metadata: Record<string, string>
}

export interface SmsRow {
  id: string
  /** When it was made, in ISO 8601. */
  at: string
  direction: string
  status: string
  from?: string
  to: string
  body: string
  errorCode?: number
}

/** What the providers hold now, oldest first. The parts of a sink that isn't running are absent. */
export interface ProviderState {
  customers: (WorldCustomer & { id: string; details: JsonObject })[]
  payments: PaymentRow[]
  refunds: RefundRow[]
  paymentMethods: { id: string; customer?: string; last4: string }[]
  disputes: { id: string; charge: string; status: string }[]
  webhookEndpoints: { id: string; url: string; status: string; events: string[] }[]
  messages: SmsRow[]
  records: Record<string, JsonObject[]>
}
