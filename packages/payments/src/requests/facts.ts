import { isCurrency, isPlainObject, type Json, type Money } from '@sinkbox/core'
import type { Account } from '../account/account.ts'
import type { Charge, PaymentIntent, Refund } from '../account/objects.ts'
import type { Facts } from './route.ts'

export function textOf(value: Json | undefined): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined
}

/** The amount that a request gives, or else `otherwise`. One that isn't a whole number is no amount at all. */
export function amountAsked(
  given: Json | undefined,
  currency: Json | undefined,
  otherwise?: number,
): Money | undefined {
  const code = textOf(currency)?.toLowerCase() ?? ''
  const minor = given === undefined ? otherwise : /^-?\d{1,15}$/.test(textOf(given) ?? '') ? Number(given) : undefined
  return minor !== undefined && isCurrency(code) ? { minor, currency: code } : undefined
}

export function metadataAsked(given: Json | undefined): Record<string, string> | undefined {
  if (!isPlainObject(given)) return undefined
  return Object.fromEntries(
    Object.entries(given).flatMap(([key, value]) => (typeof value === 'string' ? [[key, value]] : [])),
  )
}

export function factsOfIntent(intent: PaymentIntent): Facts {
  const { id, latest_charge, customer, status, metadata } = intent
  return { payment: id, charge: latest_charge ?? undefined, customer: customer ?? undefined, status, metadata }
}

export function factsOfCharge(charge: Charge): Facts {
  const { id, payment_intent, customer, metadata } = charge
  const status = !charge.paid || charge.captured ? charge.status : charge.refunded ? 'canceled' : 'requires_capture'
  return { payment: payment_intent ?? undefined, charge: id, customer: customer ?? undefined, status, metadata }
}

/** Logs money that moved, or came back, with no request from the app. */
export function logLaterChange(account: Account, kind: 'payment' | 'refund', action: string, facts: Facts): void {
  const noRequest = { method: '', path: '', query: '', headers: {}, params: {} }
  account.transaction.record({ kind, provider: 'stripe', action, ...noRequest, ...facts }, { raw: new Uint8Array() })
}

export function factsOfRefund({
  id,
  amount: minor,
  currency,
  payment_intent,
  charge,
  customer,
  status,
}: Refund): Facts {
  return {
    target: id,
    amount: { minor, currency },
    payment: payment_intent ?? undefined,
    charge,
    customer: customer ?? undefined,
    status,
  }
}
