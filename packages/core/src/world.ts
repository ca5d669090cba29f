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

/** Provider state to start from. Loading it logs no effects. */
export interface World {
  customers?: WorldCustomer[]
  payments?: WorldPayment[]
}

export interface PaymentRow {
  id: string
  charge?: string
  customer?: string
  status: string
  amount: Money
  captured: Money
  refunded: Money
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
  direction: string
  status: string
  from?: string
  to: string
  body: string
  errorCode?: number
}

/** What the providers hold now, oldest first. The parts of a sink that isn't running are absent. */
export interface ProviderState {
  customers: (WorldCustomer & { id: string })[]
  payments: PaymentRow[]
  refunds: RefundRow[]
  messages: SmsRow[]
}
