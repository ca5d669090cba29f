import type { Lookup } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'

/** Header and query names are the caller's to choose, so the number of indexes needs a bound. */
const MOST_INDEXES = 32

interface Index {
  read: number
  byKey: Map<string, Effect[]>
  /** Those that no key may rule out. */
  unkeyed: Effect[]
}

/** Finds a long log's effects by key. Each index is built when it is first asked for, and then reads only what is new. */
export class LogIndex {
  readonly #indexes = new Map<string, Index>()

  /** `effects` may grow, and must not otherwise change. */
  constructor(private readonly effects: readonly Effect[]) {}

  /** The fewest effects, in order, among which are all that every lookup finds. */
  narrowest(lookups: readonly Lookup<Effect>[]): readonly Effect[] {
    return lookups.map((lookup) => this.#find(lookup)).reduce((a, b) => (b.length < a.length ? b : a), this.effects)
  }

  hasRead(position: number): boolean {
    return [...this.#indexes.values()].some(({ read }) => read > position)
  }

  #find({ name, key, keysOf }: Lookup<Effect>): readonly Effect[] {
    const index: Index = this.#indexes.get(name) ?? { read: 0, byKey: new Map(), unkeyed: [] }
    if (index.read === 0 && this.#indexes.size >= MOST_INDEXES) return this.effects
    this.#indexes.set(name, index)
    for (; index.read < this.effects.length; index.read++) {
      const effect = this.effects[index.read] as Effect
      const keys = keysOf(effect)
      if (!keys) index.unkeyed.push(effect)
      for (const each of keys ?? []) {
        const found = index.byKey.get(each)
        if (!found) index.byKey.set(each, [effect])
        else if (found.at(-1) !== effect) found.push(effect)
      }
    }
    const found = index.byKey.get(key) ?? []
    return index.unkeyed.length === 0 ? found : [...found, ...index.unkeyed].sort((a, b) => a.seq - b.seq)
  }
}
