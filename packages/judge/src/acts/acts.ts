// The one meaning of "the same act": what a kind says happens, to a subject that both have.

import { type Answer, asTried, canonicalJson, type Doubt, unknown, YES } from '@sinkbox/core'
import { type Effect, specOf } from '@sinkbox/kinds'
import { withoutStamps } from './stamps.ts'

interface Entry {
  effect: Effect
  subjects: string[]
  /** As it stands, and without its stamps. A time that one try has stamped is no longer recent for a much later one. */
  acts: string[]
  gap?: Doubt
  /** It names no subject for want of reading, and so may concern any. */
  isUnplaced: boolean
}

function entryOf(effect: Effect): Entry {
  const spec = specOf(effect.kind)
  const tried = asTried(effect)
  const act = spec.act(tried)
  const ids = spec.subjects(tried).flatMap(({ id }) => id || [])
  const gap = spec.actGap?.(tried)
  return {
    effect,
    subjects: (ids.length > 0 ? ids : ['']).map((id) => `${effect.kind} ${id}`),
    acts: [...new Set([act, withoutStamps(act, effect)].map(canonicalJson))],
    gap,
    isUnplaced: gap !== undefined && ids.length === 0,
  }
}

/** The key that stands for every subject of its kind. */
const anyOf = ({ kind }: Effect) => kind

/** To create a payment and then confirm it is one act, and not two. */
function areStepsOfOne(a: Effect, b: Effect): boolean {
  const { stepOf } = specOf(a.kind)
  const goal = stepOf?.(a)
  return goal !== undefined && goal === stepOf?.(b) && a.action !== b.action
}

/** Sets of entries, by key. */
class Shelf {
  readonly #sets = new Map<string, Set<Entry>>()

  get(key: string): Iterable<Entry> {
    return this.#sets.get(key) ?? []
  }

  put(keys: string[], entry: Entry): void {
    for (const key of keys) this.#sets.set(key, (this.#sets.get(key) ?? new Set<Entry>()).add(entry))
  }

  remove(keys: string[], entry: Entry): void {
    for (const key of keys) this.#sets.get(key)?.delete(entry)
  }
}

/** Effects so far, among which a later one can find the same act. */
export class Acts {
  readonly #entries = new Map<Effect, Entry>()
  /** Short names for acts, since one may be a whole mail with a thousand recipients. */
  readonly #numbers = new Map<string, number>()
  readonly #byAct = new Shelf()
  readonly #bySubject = new Shelf()
  readonly #unreadBySubject = new Shelf()

  get isEmpty(): boolean {
    return this.#entries.size === 0
  }

  add(effect: Effect): void {
    const entry = entryOf(effect)
    this.#entries.set(effect, entry)
    for (const act of entry.acts) this.#numbers.set(act, this.#numbers.get(act) ?? this.#numbers.size)
    this.#byAct.put(this.#keysOf(entry), entry)
    this.#bySubject.put([...entry.subjects, anyOf(effect)], entry)
    if (entry.gap) this.#unreadBySubject.put(entry.isUnplaced ? [anyOf(effect)] : entry.subjects, entry)
  }

  delete(effect: Effect): void {
    const entry = this.#entries.get(effect)
    if (!entry) return
    this.#entries.delete(effect)
    this.#byAct.remove(this.#keysOf(entry), entry)
    this.#bySubject.remove([...entry.subjects, anyOf(effect)], entry)
    this.#unreadBySubject.remove([...entry.subjects, anyOf(effect)], entry)
  }

  /** An effect here that is the same act, or failing that, one that may be. */
  findSame(effect: Effect): { earlier: Effect; answer: Answer } | undefined {
    const entry = entryOf(effect)
    function firstOn(shelf: Shelf, keys: string[]): Entry | undefined {
      for (const key of keys) for (const other of shelf.get(key)) if (!areStepsOfOne(other.effect, effect)) return other
      return undefined
    }
    const same = firstOn(this.#byAct, this.#keysOf(entry))
    if (same) return { earlier: same.effect, answer: YES }
    const other =
      firstOn(this.#unreadBySubject, [...entry.subjects, anyOf(effect)]) ??
      (entry.gap && firstOn(this.#bySubject, entry.isUnplaced ? [anyOf(effect)] : entry.subjects))
    const doubt = entry.gap ?? other?.gap
    return other && doubt && { earlier: other.effect, answer: unknown(doubt) }
  }

  #keysOf({ acts, subjects }: Entry): string[] {
    return acts.flatMap((act) => subjects.map((subject) => `${this.#numbers.get(act)} ${subject}`))
  }
}
