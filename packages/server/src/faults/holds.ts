import type { Flight } from '@sinkbox/sink-kit'

interface Hold {
  fault: string
  isDelay: boolean
  /** Set while the request's idempotency key is taken but nothing is committed yet. */
  idempotencyKey?: string
  release(): void
}

/** The requests of one sandbox that a `delay` or a `hang` is keeping waiting. No verdict waits for them. */
export class Holds {
  readonly #holds = new Set<Hold>()

  constructor(private readonly onChange: () => void) {}

  wait(
    pending: Pick<Flight, 'begin' | 'end'>,
    milliseconds: number | undefined,
    details: Omit<Hold, 'release' | 'isDelay'>,
  ): Promise<void> {
    pending.end()
    return new Promise((resolve) => {
      const hold = {
        ...details,
        isDelay: milliseconds !== undefined,
        release: () => {
          clearTimeout(timer)
          this.#holds.delete(hold)
          pending.begin()
          resolve()
          this.onChange()
        },
      }
      const timer = milliseconds === undefined ? undefined : setTimeout(hold.release, milliseconds).unref()
      this.#holds.add(hold)
      this.onChange()
    })
  }

  countOf(fault: string): number {
    return [...this.#holds].filter((hold) => hold.fault === fault).length
  }

  hasKey(idempotencyKey: string): boolean {
    return [...this.#holds].some((hold) => hold.idempotencyKey === idempotencyKey)
  }

  /** A delayed request would have landed, so before a window ends it lands, and is judged. */
  endDelays(): void {
    for (const hold of [...this.#holds]) if (hold.isDelay) hold.release()
  }

  /** Lets go of one fault's requests, or of all. A delayed one goes on, and a hanging one is dropped. */
  release(fault?: string): void {
    for (const hold of [...this.#holds]) if ((fault ?? hold.fault) === hold.fault) hold.release()
  }
}
