import type { Kind } from '@sinkbox/kinds'
import type { Transaction } from '../transaction.ts'

/** A sink that decides, or whose world decides, which values a clause can have. Any other value is then an error. */
export interface DeclaresNames {
  /** By kind and clause. */
  names(transaction: Transaction): Partial<Record<Kind, Record<string, string[]>>>
}
