import type { Kind, SmsEffect } from '@sinkbox/kinds'
import type { Route, Transaction } from '@sinkbox/sink-kit'
import type { Account } from './credentials.ts'

export interface Call {
  transaction: Transaction
  account: Account
  path: string
  /** The values of the route's `:name` segments. */
  ids: Record<string, string>
  /** The query string and the form body together. */
  params: URLSearchParams
}

/** What an effect says beyond the request itself. */
export type Facts = Partial<Omit<SmsEffect, 'kind'>> & { kind?: Kind; status?: string }

export interface TwilioRoute extends Route {
  /** The parameters that Twilio has here, parted by spaces. It ignores any other, so Sinkbox only warns. */
  takes: string
  /** How the request is logged, even if it is refused. A GET needs none. */
  asks?(call: Omit<Call, 'account'>): Facts
  run(call: Call): { status?: number; body?: object; facts?: Facts }
}

export const HEX = '0123456789abcdef'

export function newSid(transaction: Transaction, prefix: string): string {
  return prefix + transaction.random(prefix, 32, HEX)
}
