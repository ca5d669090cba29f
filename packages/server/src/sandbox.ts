import type { Effect, EffectLine, NoteRow } from '@sinkbox/core'
import { Holds } from './faults/holds.ts'
import type { Commit, Journal } from './journal.ts'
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

export interface TransactOptions {
  /** What it writes is where the test starts from, not a change that the program made. */
  seeding?: boolean
  /** Empties the sandbox first. */
  fromScratch?: boolean
}

/** One test's private log and provider state: the fold of its commits. */
export class Sandbox {
  readonly id: string
  readonly holds = new Holds()
  effects: Effect[] = []
  agenda = new Agenda()
  window = new Window(0)
  /** How many effects came before the latest reset. Ids go on from there, so that none is used twice. */
  erased = 0
  /** How many attempts went unrecorded. */
  lost = 0
  /** When it closed, and the last effect that it took. */
  closed?: { at: number; seq: number }
  deleted = false
  /** Its steps and failed assertions, for the live view. */
  notes: NoteRow[] = []
  /** Whether any assertion was judged. */
  asserted = false
  #arrivals = new WeakMap<Effect, number>()
  /** During a replay: the recorded callbacks, whose answers stand in for the app. */
  replay?: EffectLine[]
  #store = new Store()
  #baseline = new Store()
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
    return timeIn(this.#store)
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

  /** Looks at the state now, or as it was when the window began. Writes go nowhere. */
  read<T>(work: (transaction: OpenTransaction) => T, when: 'now' | 'baseline' = 'now'): T {
    return work(this.#open(when === 'now' ? this.#store : this.#baseline))
  }

  /** Runs `work` against the latest state, and resolves once all that it did is in the journal and visible. */
  transact<T>(work: (transaction: OpenTransaction) => T, options: TransactOptions = {}): Promise<T> {
    return this.inTurn(async () => {
      const transaction = this.#open(options.fromScratch ? new Store() : this.#store)
      const result = work(transaction)
      const { entries, writes } = transaction.changes
      if (this.deleted || entries.length + writes.length === 0) return result

      const commit = { number: this.#commits + 1, entries, writes, ...options }
      await this.journal.append(this.id, commit)
      this.apply(commit)
      this.announce()
      return result
    })
  }

  apply({ number, entries, writes, seeding, fromScratch }: Commit): void {
    if (fromScratch) {
      this.erased += this.lastSeq
      this.notes = []
      ;[this.effects, this.agenda, this.window, this.lost] = [[], new Agenda(), new Window(0), 0]
      ;[this.#store, this.#baseline] = [new Store(), new Store()]
    }
    this.#commits = number
    this.#store.apply(writes)
    this.agenda.apply(writes)
    if (seeding) this.#baseline.apply(writes)
    for (const { effect } of entries) {
      this.effects.push(effect)
      this.#arrivals.set(effect, realTime())
    }
  }

  arrivalOf(effect: Effect): number {
    return this.#arrivals.get(effect) ?? 0
  }

  note(type: NoteRow['type'], text: string): void {
    if (this.notes.length >= MOST_NOTES) return
    this.notes.push({
      type,
      text,
      id: `${this.id}-note-${this.notes.length + 1}`,
      sandbox: this.id,
      arrivedAt: realTime(),
    })
    this.announce()
  }

  /** From here, assertions see only later effects, and later changes to state. */
  beginStep(name: string): void {
    this.window = new Window(this.lastSeq, name)
    this.#baseline = this.#store.copy()
    this.note('step', name)
  }

  /** Calls `watcher` after every change, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  announce(): void {
    for (const watcher of [...this.#watchers]) watcher()
  }

  #open(store: Store): OpenTransaction {
    const { lastSeq, erased, holds, window } = this
    return new OpenTransaction({
      ...this.settings,
      store,
      now: timeIn(store),
      lastSeq,
      erased,
      holds,
      step: window.step,
    })
  }
}

function timeIn(store: Store): number {
  return Date.now() + Number(store.rows(CLOCK).get('ahead') ?? 0)
}

const MOST_NOTES = 1000

const realTime = () => performance.timeOrigin + performance.now()
