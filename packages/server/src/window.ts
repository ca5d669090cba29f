import type { Judge } from '@sinkbox/core'
import type { Log } from './log.ts'

/** An assertion, and how far into the log it has read. */
export class Reading {
  constructor(
    readonly judge: Judge,
    public seq: number,
    /** The request that made it, from which it can be made again after a restart. */
    readonly source: { origin?: string },
  ) {}

  catchUp(log: Log): void {
    for (const effect of log.candidates(this.seq, this.judge.lookups)) {
      this.judge.see(effect)
      this.seq = effect.seq
    }
    this.seq = Math.max(this.seq, log.lastSeq)
  }
}

/** The stretch of the log that assertions look at: all of it, or what came since the latest step. */
export class Window {
  /** The upper bounds that passed, to be checked again when the window ends. */
  readonly bounds = new Map<string, Reading>()

  constructor(
    readonly startSeq: number,
    readonly step?: string,
  ) {}

  passed(reading: Reading, log: Log): void {
    const { key, bounded } = reading.judge
    const earlier = this.bounds.get(key)
    earlier?.catchUp(log)
    // "At least n" has no bound to offer. It retires an earlier one only by accepting what that one would not.
    if (bounded) this.bounds.set(key, reading)
    else if (earlier?.judge.standing() !== 'met') this.bounds.delete(key)
  }
}
