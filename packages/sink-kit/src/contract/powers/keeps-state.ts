import type * as z from 'zod'
import type { Transaction } from '../transaction.ts'

/** A sink whose provider remembers things. */
export interface KeepsState {
  world: {
    /** The parts of a world that it loads. */
    shape: z.ZodRawShape
    load(transaction: Transaction, world: never): void
    save(transaction: Transaction): object
  }
  /** Its rows of the provider state, by collection. */
  state(transaction: Transaction): Record<string, unknown>
}
