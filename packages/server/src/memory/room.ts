import { getHeapStatistics } from 'node:v8'
import type { Refusal } from '@sinkbox/sink-kit'
import type { Weight } from './size.ts'

/** A full heap ends the process. These shares of it leave the rest to verdicts, to garbage, and to poor estimates. */
const HEAP = getHeapStatistics().heap_size_limit
export const MOST_STORED_HEAP = 0.4 * HEAP
const MOST_FOR_ONE = 0.5 * HEAP
const MOST_IN_ALL = 0.6 * HEAP

export const MORE_HEAP = `Give it a larger heap, as with NODE_OPTIONS=--max-old-space-size=${2 ** Math.ceil(Math.log2(HEAP / 2 ** 19))}.`

const NEVER: Refusal = { cause: 'too-large', message: `Sinkbox would run out of memory on this request. ${MORE_HEAP}` }
const NOT_NOW: Refusal = {
  cause: 'too-large',
  isTemporary: true,
  message: `Sinkbox has too little memory left for this request. ${MORE_HEAP}`,
}

/** One request's claim on the heap, for as long as it is being read. */
export interface Share {
  /** Waits for the requests ahead, if they are in the way. Call it while the share is empty. */
  reserve(cost: number): Promise<Refusal | undefined>
  /** For a cost that shows only later. It can't wait, or two requests might wait for each other. */
  afford(cost: number): Refusal | undefined
  release(): void
}

/** Lets in only as many requests at once as the heap has room to read. Costs are estimated bytes. */
export class Room {
  #reserved = 0
  readonly #waiting: (() => void)[] = []

  /** `evict` lets go of something that is stored, and resolves to false once it can't. */
  constructor(
    private readonly stored: Weight,
    private readonly evict: () => Promise<boolean>,
  ) {}

  share(): Share {
    let held = 0
    const afford = (cost: number) => {
      if (held + cost > MOST_FOR_ONE) return NEVER
      if (this.stored.heap + this.#reserved + cost > MOST_IN_ALL) return NOT_NOW
      held += cost
      this.#reserved += cost
      return undefined
    }
    return {
      afford,
      reserve: async (cost) => {
        for (;;) {
          const refusal = afford(cost)
          if (refusal !== NOT_NOW) return refusal
          if (this.#reserved > held) await new Promise<void>((resolve) => this.#waiting.push(resolve))
          else if (!(await this.evict())) return refusal
        }
      },
      release: () => {
        this.#reserved -= held
        held = 0
        for (const wake of this.#waiting.splice(0)) wake()
      },
    }
  }
}
