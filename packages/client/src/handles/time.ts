import type { Duration } from '@sinkbox/core'
import type { CallbackEffect } from '@sinkbox/kinds'
import type { Remote } from '../transport/remote.ts'

/** The sandbox's time. It runs with the real clock, ahead by however far the test has advanced it. */
export class Clock {
  readonly #remote: Remote

  /** @internal */
  constructor(remote: Remote) {
    this.#remote = remote
  }

  async now(): Promise<Date> {
    return new Date((await this.#remote.get<{ now: string }>(this.now, '/clock')).now)
  }

  /** Moves the clock on, and resolves to the new time once all that fell due is done and its callbacks are answered. */
  async advance(duration: Duration): Promise<Date> {
    return new Date((await this.#remote.post<{ now: string }>(this.advance, '/clock', { advance: duration })).now)
  }
}

export type HeldCallback = Pick<CallbackEffect, 'provider' | 'action' | 'url' | 'target'>

/** Steers the sinks' calls to the app. Each method resolves once the app has answered what it sent. */
export class Callbacks {
  readonly #remote: Remote

  /** @internal */
  constructor(remote: Remote) {
    this.#remote = remote
  }

  /** Keeps callbacks back until `release`. */
  async hold(): Promise<void> {
    await this.#remote.post(this.hold, '/callbacks/hold')
  }

  async held(): Promise<HeldCallback[]> {
    return (await this.#remote.get<{ callbacks: HeldCallback[] }>(this.held, '/callbacks/held')).callbacks
  }

  /** Sends the held callbacks. `order` may list their positions: `[1, 0, 0]` swaps two and sends the first twice. */
  async release(options: { order?: 'reversed' | number[] } = {}): Promise<void> {
    await this.#remote.post(this.release, '/callbacks/release', options)
  }

  /** Sends a callback again, freshly signed. */
  async redeliver({ seq }: Pick<CallbackEffect, 'seq'>): Promise<void> {
    await this.#remote.post(this.redeliver, '/callbacks/redeliver', { seq })
  }
}
