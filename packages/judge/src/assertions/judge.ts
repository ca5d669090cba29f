import type { Lookup } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'

/** `short` may yet become `met`. `broken` is not worth waiting on: only a cancellation could mend it. */
export type Standing = 'met' | 'short' | 'broken'

/** Follows one assertion as effects arrive, while it waits and, if it has an upper bound, until the sandbox closes. */
export interface Judge {
  /** A later assertion with the same key replaces this one's bound. */
  key: string
  /** A later effect could still break it. */
  bounded: boolean
  /** It need not see an effect that any of these doesn't find. */
  lookups?: Lookup<Effect>[]
  see(effect: Effect): void
  standing(): Standing
  /** The effects that it rests on. */
  matched(): Effect[]
  /** `exactly 1 email to ann@example.test` */
  wanted(): string
  /** Why it is not met, as paragraphs. `window` is all that it has seen. */
  explain(window: readonly Effect[]): string[]
  /** The effect that the explanation is most about. */
  culprit?(window: readonly Effect[]): Effect | undefined
}
