import type { Transaction } from '../transaction.ts'

/** A sink whose provider does things as the clock moves on. */
export interface ActsLater {
  /** By the name that it gives to `schedule`. */
  jobs: Record<string, (transaction: Transaction, data: never) => void>
}
