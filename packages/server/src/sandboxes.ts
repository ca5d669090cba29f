import { randomBytes } from 'node:crypto'
import type { Journal } from './journal.ts'
import { DEFAULT, newKey } from './keys.ts'
import { Sandbox } from './sandbox.ts'

/** Every sandbox of one server. */
export class Sandboxes {
  readonly default: Sandbox
  readonly #byId = new Map<string, Sandbox>()
  readonly #byKey = new Map<string, Sandbox>()
  readonly #watchers = new Set<(sandbox: Sandbox) => void>()

  constructor(private readonly journal: Journal) {
    this.default = this.#add({ id: DEFAULT, key: DEFAULT, seed: newKey(), defaultSeq: 0 })
  }

  /** If `prepare` fails, there is no sandbox. */
  async create(
    { name, seed }: { name?: string; seed?: string | number },
    prepare: (sandbox: Sandbox) => Promise<void>,
  ): Promise<Sandbox> {
    const id = `sb_${randomBytes(8).toString('hex')}`
    const sandbox = this.#add({
      id,
      key: newKey(),
      name,
      seed: String(seed ?? newKey()),
      defaultSeq: this.default.erased + this.default.lastSeq,
    })
    try {
      await prepare(sandbox)
      return sandbox
    } catch (error) {
      await this.delete(sandbox)
      throw error
    }
  }

  byId(id: string): Sandbox | undefined {
    return this.#byId.get(id)
  }

  byKey(key: string): Sandbox | undefined {
    return this.#byKey.get(key)
  }

  get size(): number {
    return this.#byId.size
  }

  all(): Sandbox[] {
    return [...this.#byId.values()]
  }

  async delete(sandbox: Sandbox): Promise<void> {
    this.#byId.delete(sandbox.id)
    this.#byKey.delete(sandbox.settings.key)
    await sandbox.inTurn(async () => {
      sandbox.deleted = true
      sandbox.holds.release()
      await this.journal.remove(sandbox.id)
    })
    sandbox.announce()
  }

  async deleteClosedBefore(time: number): Promise<void> {
    const expired = this.all().filter(({ closed }) => closed && closed.at < time)
    await Promise.all(expired.map((sandbox) => this.delete(sandbox)))
  }

  /** Calls `watcher` after every change to any sandbox, until the returned function is called. */
  watch(watcher: (sandbox: Sandbox) => void): () => void {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  #add(settings: Sandbox['settings']): Sandbox {
    const sandbox = new Sandbox(settings, this.journal)
    this.#byId.set(settings.id, sandbox)
    this.#byKey.set(settings.key, sandbox)
    sandbox.watch(() => {
      for (const watcher of this.#watchers) watcher(sandbox)
    })
    return sandbox
  }
}
