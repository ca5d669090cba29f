import type { Effect } from '@sinkbox/kinds'
import { Acts } from './acts.ts'

/** Its sender saw it fail. */
export function hasFailed(effect: Effect): boolean {
  const status = ('response' in effect && effect.response?.status) || 0
  return effect.outcome === 'refused' || status >= 400 || (effect.fault !== undefined && effect.fault.do !== 'delay')
}

/** Follows a log, and tells its retries: those that repeat an idempotency key, or may be the same act as one that failed. */
export class Retries {
  readonly #failed = new Acts()
  /** The `seq` of the first attempt, for each failed one and for each idempotency key. */
  readonly #firsts = new Map<Effect | string, number>()

  /** The `seq` of the first attempt, if this effect is a retry. */
  see(effect: Effect): number | undefined {
    // The effects of one request share its key.
    const key = effect.idempotencyKey && !effect.sentWith && `${effect.provider} ${effect.idempotencyKey}`
    const failed = this.#failed.isEmpty ? undefined : this.#failed.findSame(effect)?.earlier
    const isSibling = failed && effect.sentWith !== undefined && failed.seq >= effect.sentWith
    const first = (key && this.#firsts.get(key)) || (failed && !isSibling ? this.#firsts.get(failed) : undefined)
    if (failed && !isSibling) {
      this.#failed.delete(failed)
      this.#firsts.delete(failed)
    }
    if (key) this.#firsts.set(key, first ?? effect.seq)
    if (hasFailed(effect)) {
      this.#failed.add(effect)
      this.#firsts.set(effect, first ?? effect.seq)
    }
    return first
  }
}
