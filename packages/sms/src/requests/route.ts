import type { SmsEffect, VerificationEffect } from '@sinkbox/kinds'
import type { Draft, Route, Transaction } from '@sinkbox/sink-kit'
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

/** What a request asks for, whatever comes of it. */
export type Asked = Omit<Draft<SmsEffect>, 'provider' | 'result'> | Pick<VerificationEffect, 'kind' | 'action'>

/** What its effect says once it has gone through. */
export type Facts = Partial<Omit<SmsEffect, 'kind'>> & Pick<VerificationEffect, 'status'>

export interface TwilioRoute extends Route {
  /** The parameters that Twilio has here, parted by spaces. It ignores any other, so Sinkbox only warns. */
  takes: string
  /** How the request is logged, even if it is refused. A GET needs none. */
  asks?(call: Omit<Call, 'account'>): Asked
  run(call: Call): { status?: number; body?: object; facts?: Facts }
}

export const HEX = '0123456789abcdef'

export function newSid(transaction: Transaction, prefix: string): string {
  return prefix + transaction.random(prefix, 32, HEX)
}
