import type { Effect, Judge } from '@sinkbox/core'

/** An assertion, and how far into the log it has read. */
export class Reading {
  constructor(
    readonly judge: Judge,
    public seq: number,
    /** The caller's label for it. */
    readonly origin?: string,
  ) {}

  catchUp(log: { after(seq: number): Effect[] }): void {
    for (const effect of log.after(this.seq)) {
      this.judge.see(effect)
      this.seq = effect.seq
    }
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

  passed(reading: Reading): void {
    if (reading.judge.bounded) this.bounds.set(reading.judge.key, reading)
    else this.bounds.delete(reading.judge.key)
  }
}
