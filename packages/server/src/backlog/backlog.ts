import type { Lookup } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'
import { mayBeFound } from '../log/log.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import type { Sandboxes } from '../sandbox/sandboxes.ts'
import { type Reader, readOutline } from './read-outline.ts'

/** The server counts as idle once no outline has come for this long. */
const IDLE_AFTER_MS = 20
/** So many are read at once, which lets a sink use a second thread. Other requests get their turn in between. */
const LANES = 12
/** This bounds the wait of a sandbox's first search. Further effects are read as they come. */
const MOST_OUTLINES = 25_000

/** A test's few mails are about to be asked for, and to read one later costs more than to read it now. */
const READ_AT_ONCE = 5

const EVERY_SANDBOX = '*'

/** Which outlines a caller needs. */
export type Need = (outline: Effect) => boolean

export const NONE: Need = () => false

export const foundBy =
  (lookups: readonly Lookup<Effect>[] | undefined): Need =>
  (outline) =>
    mayBeFound(outline, lookups)

/**
 * The outlines of all sandboxes: effects that were acknowledged before their messages were read. They are read when
 * the server is idle, or when someone needs them. While someone is looking at a sandbox, it gets no new ones.
 */
export class Backlog {
  readonly #behind = new Set<Sandbox>()
  /** How many are looking, by sandbox id. */
  readonly #lookers = new Map<string, number>()
  readonly #underWay = new Map<Effect, Promise<void>>()
  readonly #idleTimer = setTimeout(() => this.#readWhileIdle(), IDLE_AFTER_MS).unref()
  #state: 'busy' | 'idle' | 'stopped' = 'busy'
  #isReadingIdly = false

  constructor(
    private readonly reader: Reader,
    private readonly sandboxes: Sandboxes,
  ) {
    sandboxes.watch((sandbox) => this.#notice(sandbox))
  }

  /** Ask in the sandbox's turn. */
  hasRoomIn({ id, log }: Sandbox): boolean {
    if (log.lastSeq < READ_AT_ONCE) return false
    return !this.#lookers.has(id) && !this.#lookers.has(EVERY_SANDBOX) && log.outlines.size < MOST_OUTLINES
  }

  /**
   * Reads the outlines that are needed, and keeps new ones out of the sandbox until the result is disposed of.
   * With no id, it does so for every sandbox. Don't call it in a sandbox's turn.
   */
  async look(id: string | undefined, need?: Need): Promise<Disposable> {
    const key = id ?? EVERY_SANDBOX
    this.#countLooker(key, 1)
    for (const sandbox of id === undefined ? this.sandboxes.all() : [this.sandboxes.byId(id)]) {
      // An outline may be on its way into the journal.
      await sandbox?.inTurn(() => {})
      if (sandbox) await this.read(sandbox, need)
    }
    return { [Symbol.dispose]: () => this.#countLooker(key, -1) }
  }

  /** Reads those of the sandbox's present outlines that are needed. */
  async read(sandbox: Sandbox, need: Need = () => true): Promise<void> {
    const needed = [...sandbox.log.outlines].filter(need)
    if (needed.length > 0) await this.#readWhile(sandbox, needed.values(), () => this.#state !== 'stopped')
  }

  async stop(): Promise<void> {
    this.#state = 'stopped'
    clearTimeout(this.#idleTimer)
    await Promise.all(this.#underWay.values())
  }

  #countLooker(key: string, change: number): void {
    const count = (this.#lookers.get(key) ?? 0) + change
    if (count > 0) this.#lookers.set(key, count)
    else this.#lookers.delete(key)
  }

  #notice(sandbox: Sandbox): void {
    if (sandbox.deleted || sandbox.log.outlines.size === 0) this.#behind.delete(sandbox)
    else if (this.#state !== 'stopped') {
      this.#behind.add(sandbox)
      this.#state = 'busy'
      this.#idleTimer.refresh()
    }
  }

  async #readWhileIdle(): Promise<void> {
    this.#state = 'idle'
    if (this.#isReadingIdly) return
    this.#isReadingIdly = true
    for (const sandbox of this.#behind) {
      const mayGoOn = () => this.#state === 'idle' && !sandbox.deleted
      await this.#readWhile(sandbox, sandbox.log.outlines.values(), mayGoOn)
      if (sandbox.log.outlines.size === 0) this.#behind.delete(sandbox)
    }
    this.#isReadingIdly = false
  }

  /** The lanes take from one queue. */
  async #readWhile(sandbox: Sandbox, queue: Iterator<Effect>, mayGoOn: () => boolean): Promise<void> {
    const readLane = async () => {
      for (let next = queue.next(); !next.done && mayGoOn(); next = queue.next()) {
        await this.#readOnce(sandbox, next.value)
        this.sandboxes.weigh(sandbox)
        await new Promise(setImmediate)
      }
    }
    await Promise.all(Array.from({ length: LANES }, readLane))
  }

  #readOnce(sandbox: Sandbox, outline: Effect): Promise<void> | undefined {
    if (!this.#underWay.has(outline) && sandbox.log.outlines.has(outline)) {
      const reading = readOutline(this.reader, sandbox, outline).then(() => void this.#underWay.delete(outline))
      this.#underWay.set(outline, reading)
    }
    return this.#underWay.get(outline)
  }
}
