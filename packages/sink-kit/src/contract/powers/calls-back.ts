import type { Callback, Transaction } from '../transaction.ts'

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

/** A sink whose provider calls the app. */
export interface CallsBack {
  callbacks: CallbackRules
}
