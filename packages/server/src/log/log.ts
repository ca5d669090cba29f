import type { Content, Lookup } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'
import { LogIndex } from './log-index.ts'
import { packBodies } from './pack-bodies.ts'

/** Fewer effects than this are read one by one, with no index. */
const WORTH_AN_INDEX = 100
/** Past this many effects, memory matters more than the time that packing takes. */
const WORTH_PACKING = 1000

export const realTime = () => performance.timeOrigin + performance.now()

/** A rough count of the bytes that an effect holds on to. */
function weigh(effect: Effect, content?: Content): number {
  const texts = [
    ...Object.values(effect),
    ...Object.values(effect.headers ?? {}),
    'response' in effect && effect.response?.body,
  ]
  const characters = texts.reduce<number>((sum, value) => sum + (typeof value === 'string' ? value.length : 0), 0)
  const parsed =
    'params' in effect || 'json' in effect || 'form' in effect
      ? Number(effect.headers?.['content-length']) || characters
      : 0
  const bytes = [content?.raw, ...(content?.attachments ?? [])].reduce((sum, part) => sum + (part?.length ?? 0), 0)
  return 1000 + characters + 2 * parsed + bytes
}

/** A sandbox's effects in order. `default` may have dropped its oldest. */
export class Log {
  readonly effects: Effect[] = []
  /** The `seq` of the last effect that was dropped. */
  dropped = 0
  weight = 0
  #index?: LogIndex
  readonly #extras = new WeakMap<Effect, { arrivedAt: number; weight: number }>()

  get lastSeq(): number {
    return this.dropped + this.effects.length
  }

  after(seq: number, limit = Infinity): Effect[] {
    const start = Math.max(seq - this.dropped, 0)
    return this.effects.slice(start, start + limit)
  }

  /** The effects after `seq`, less some that a lookup rules out. */
  candidates(seq: number, lookups: readonly Lookup<Effect>[] = []): Effect[] {
    if (this.lastSeq - seq < WORTH_AN_INDEX) return this.after(seq)
    this.#index ??= new LogIndex(this.effects)
    const found = this.#index.narrowest(lookups)
    return found.slice(found.findLastIndex((effect) => effect.seq <= seq) + 1)
  }

  arrivalOf(effect: Effect): number {
    return this.#extras.get(effect)?.arrivedAt ?? 0
  }

  /** `content` is given only if it is kept in memory. */
  add(effect: Effect, content: Content | undefined, arrivedAt = realTime()): void {
    if (this.effects.length === 0) this.dropped = effect.seq - 1
    const weight = weigh(effect, content)
    if (this.effects.length >= WORTH_PACKING) packBodies(effect)
    this.effects.push(effect)
    this.#extras.set(effect, { arrivedAt, weight })
    this.weight += weight
  }

  dropThrough(seq: number): void {
    for (const effect of this.effects.splice(0, seq - this.dropped))
      this.weight -= this.#extras.get(effect)?.weight ?? 0
    this.dropped = seq
    this.#index = undefined
  }
}
