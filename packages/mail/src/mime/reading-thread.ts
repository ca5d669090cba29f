import { Worker } from 'node:worker_threads'
import type { readMail } from './read-mail.ts'

type Reading = Awaited<ReturnType<typeof readMail>>

export interface Job {
  id: number
  args: Parameters<typeof readMail>
}

export interface Outcome {
  id: number
  reading?: Reading
}

/** Enough to keep the thread busy while this one reads a mail itself. */
const MOST_JOBS = 8
/** The thread holds tens of megabytes, so it ends when it has had no work for this long. */
const IDLE_MS = 500

/** A thread that reads mail. Whatever it fails to read resolves to nothing, for the caller to read. */
export class ReadingThread {
  hasEnded = false
  readonly #worker = new Worker(new URL('./mail-thread.js', import.meta.url), {
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  })
  readonly #jobs = new Map<number, (reading?: Reading) => void>()
  readonly #idleTimer = setTimeout(() => this.#endIfIdle(), IDLE_MS).unref()
  #lastId = 0
  #isReady = false

  constructor() {
    this.#worker.on('message', (message: Outcome | 'ready') => this.#hear(message))
    this.#worker.on('error', () => this.#end()).on('exit', () => this.#end())
    this.#worker.unref()
  }

  get hasRoom(): boolean {
    return this.#isReady && !this.hasEnded && this.#jobs.size < MOST_JOBS
  }

  read(...[envelope, raw, maxDepth]: Job['args']): Promise<Reading | undefined> {
    const id = ++this.#lastId
    // A view would take all of its buffer along.
    this.#worker.postMessage({ id, args: [envelope, new Uint8Array(raw), maxDepth] } satisfies Job)
    return new Promise((resolve) => this.#jobs.set(id, resolve))
  }

  #hear(message: Outcome | 'ready'): void {
    this.#isReady = true
    this.#idleTimer.refresh()
    if (message === 'ready') return
    this.#jobs.get(message.id)?.(message.reading)
    this.#jobs.delete(message.id)
  }

  #endIfIdle(): void {
    if (this.#isReady && this.#jobs.size === 0) this.#end()
  }

  #end(): void {
    this.hasEnded = true
    for (const resolve of this.#jobs.values()) resolve()
    this.#jobs.clear()
    void this.#worker.terminate()
  }
}
