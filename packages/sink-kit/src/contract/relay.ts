import type { Unread } from '@sinkbox/core'

/** For an attempt that is passed on to a real server. Its intent has been committed, and its result is still to come. */
export interface Relay {
  /** The reply must come as a whole, because a fault is going to act on it. */
  isBuffered: boolean
  /** Adds what came of it to the effect. Only the first call counts, and verdicts wait for it. */
  complete(fields: { unread: Unread | undefined; [name: string]: unknown }): Promise<void>
}

/** The `unread.result` of an effect whose result has yet to come. */
export const NO_RESULT = 'No result came back.'
