import type { EmailClauses } from '../email/types.ts'
import type { RefundClauses } from '../money/types.ts'
import type { WebhookClauses } from '../webhook/types.ts'
import type { Clauses, Effect, Effects, Kind } from './catalog.ts'

export type MatcherOf<K extends Kind> = { kind: K } & Clauses[K]

/** Plain JSON that selects effects. All of its clauses must hold. */
export type Matcher =
  { [K in Kind]: MatcherOf<K> }[Kind] | ({ kind?: { oneOf: Kind[] } } & EmailClauses & WebhookClauses & RefundClauses)

/** The effect that a matcher selects. */
export type Matched<M> = M extends { kind: infer K extends Kind } ? Effects[K] : Effect
