import { canonicalJson } from '@sinkbox/core'
import type { Judge } from '@sinkbox/judge'
import type { Log } from '../log/log.ts'
import type { PolicyRequest } from './policy-request.ts'

/** An assertion, and how far into the log it has read. */
export class Reading {
  judge: Judge
  seq: number
  readonly startSeq: number
  #revision = 0

  constructor(
    private readonly newJudge: () => Judge,
    windowStart: number,
    /** The request that made it, from which it can be made again after a restart. */
    readonly source: { origin?: string; since?: 'start' },
  ) {
    this.judge = newJudge()
    this.startSeq = source.since ? 0 : windowStart
    this.seq = this.startSeq
  }

  catchUp(log: Log): void {
    if (this.#revision !== log.revision && this.seq > this.startSeq) {
      this.judge = this.newJudge()
      this.seq = this.startSeq
    }
    this.#revision = log.revision
    for (const effect of log.candidates(this.seq, this.judge.lookups)) {
      this.judge.see(effect)
      this.seq = effect.seq
    }
    this.seq = Math.max(this.seq, log.lastSeq)
  }
}

/** What is stored of a check, to make it again after a restart. The values of secrets never are. */
export interface PolicySource {
  policy: unknown
  baseline?: string
  wallMs?: number
  origin?: string
}

export interface StandingPolicy {
  source: PolicySource
  /** Absent after a restart, if it needs secrets. */
  request?: PolicyRequest
}

export const policyKeyOf = ({ policy, baseline, wallMs }: PolicySource) => canonicalJson([policy, baseline, wallMs])

/** The stretch of the log that assertions look at: all of it, or what came since the latest step. */
export class Window {
  /** The upper bounds that passed, to be checked again when the window ends. */
  readonly bounds = new Map<string, Reading>()
  /** The policies that passed, likewise. */
  policies: StandingPolicy[] = []
  /** The keys of the assertions and the policies that have failed. */
  readonly failed = new Set<string>()

  constructor(
    readonly startSeq: number,
    readonly step?: string,
    /** For a stage: the window that comes back when it ends. */
    readonly outer?: { startSeq: number; step?: string },
  ) {}

  passed(reading: Reading, log: Log): void {
    const { key, bounded } = reading.judge
    const earlier = this.bounds.get(key)
    earlier?.catchUp(log)
    // "At least n" has no bound to offer. It retires an earlier one only by accepting what that one would not.
    if (bounded) this.bounds.set(key, reading)
    else if (earlier?.judge.standing() !== 'met') this.bounds.delete(key)
  }

  /** It takes the place of an earlier check that asks the same. */
  keepPolicy(kept: StandingPolicy): void {
    const keyOf = ({ source, request = kept.request }: StandingPolicy) =>
      canonicalJson([policyKeyOf(source), request?.secrets])
    this.policies = [...this.policies.filter((earlier) => keyOf(earlier) !== keyOf(kept)), kept]
  }
}
