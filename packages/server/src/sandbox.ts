import type { Effect } from '@sinkbox/core'
import type { Journal } from './journal.ts'
import { Store } from './store.ts'
import { Agenda, CLOCK } from './time/agenda.ts'
import { OpenTransaction } from './transaction.ts'
import { Window } from './window.ts'

export interface SandboxSettings {
  id: string
  key: string
  seed: string
  name?: string | undefined
  /** The last effect in `default` when this sandbox began. Later ones may be its own, sent with wrong credentials. */
  defaultSeq: number
}

/** One test's private log and provider state. */
export class Sandbox {
  readonly id: string
  readonly effects: Effect[] = []
  readonly agenda = new Agenda()
  window = new Window(0)
  /** How many attempts went unrecorded. */
  lost = 0
  /** When it closed, and the last effect that it took. */
  closed?: { at: number; seq: number }
  deleted = false
  readonly #store = new Store()
  readonly #watchers = new Set<() => void>()
  #commits = 0
  #queue: Promise<unknown> = Promise.resolve()

  constructor(
    readonly settings: SandboxSettings,
    private readonly journal: Journal,
  ) {
    this.id = settings.id
  }

  /** The sandbox's clock runs with the real one, ahead by however far a test has advanced it. */
  get now(): number {
    return Date.now() + Number(this.#store.rows(CLOCK).get('ahead') ?? 0)
  }

  get lastSeq(): number {
    return this.effects.length
  }

  after(seq: number, limit = Infinity): Effect[] {
    return this.effects.slice(seq, seq + limit)
  }

  /** Runs `work` once every earlier commit has landed, and before any later one starts. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => {})
    return done
  }

  /** Runs `work` against the latest state, and resolves once all that it did is in the journal and visible. */
  transact<T>(work: (transaction: OpenTransaction) => T): Promise<T> {
    return this.inTurn(async () => {
      const { id: sandbox, key, seed } = this.settings
      const basis = { sandbox, key, seed, store: this.#store, lastSeq: this.lastSeq, step: this.window.step }
      const transaction = new OpenTransaction({ ...basis, now: this.now })
      const result = work(transaction)
      const { entries, writes } = transaction.changes
      if (this.deleted || entries.length + writes.length === 0) return result

      await this.journal.append(this.id, { number: this.#commits + 1, entries, writes })
      this.#commits++
      this.#store.apply(writes)
      this.agenda.apply(writes)
      for (const { effect } of entries) this.effects.push(effect)
      this.announce()
      return result
    })
  }

  /** Calls `watcher` after every change, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  announce(): void {
    for (const watcher of [...this.#watchers]) watcher()
  }
}
