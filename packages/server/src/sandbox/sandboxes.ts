import { randomInt } from 'node:crypto'
import type { Journal, SandboxSettings, StoredSandbox } from '../journal/journal.ts'
import { Claimants } from './claims.ts'
import { DEFAULT, newKey, randomHex } from './keys.ts'
import { claimIn, PHONE_BLOCKS } from './own-recipients.ts'
import { Sandbox } from './sandbox.ts'

/** Every sandbox of one server. */
export class Sandboxes {
  readonly default: Sandbox
  /** During a shadow run, the sandbox that takes what would otherwise land in `default`. */
  defaultReplacement?: Sandbox
  /** In the order in which they closed. */
  readonly closed = new Set<Sandbox>()
  /** The estimated bytes that all of them hold. */
  weight = 0
  readonly claimants = new Claimants()
  readonly #byId = new Map<string, Sandbox>()
  readonly #byKey = new Map<string, Sandbox>()
  readonly #byPhoneBlock = new Map<number | undefined, Sandbox>()
  /** It starts anywhere, so that an app with a lasting database seldom meets a number twice. */
  #lastPhoneBlock = randomInt(PHONE_BLOCKS)
  readonly #watchers = new Set<(sandbox: Sandbox) => void>()

  constructor(
    private readonly journal: Journal,
    stored: readonly StoredSandbox[] = [],
  ) {
    for (const each of stored) {
      const sandbox = this.#add(each.settings)
      sandbox.restore(each)
      this.claimants.update(sandbox)
    }
    this.default = this.byId(DEFAULT) ?? this.#add({ id: DEFAULT, key: DEFAULT, seed: newKey(), defaultSeq: 0 })
  }

  get size(): number {
    return this.#byId.size
  }

  /** If `prepare` fails, there is no sandbox. */
  async create(
    { name, seed }: { name?: string; seed?: string | number },
    prepare: (sandbox: Sandbox) => Promise<void>,
  ): Promise<Sandbox> {
    const id = `sb_${randomHex(16)}`
    const sandbox = this.#add({
      id,
      key: newKey(),
      name,
      seed: String(seed ?? newKey()),
      defaultSeq: this.default.erased + this.default.lastSeq,
      phoneBlock: this.#freePhoneBlock(),
    })
    try {
      await prepare(sandbox)
      return sandbox
    } catch (error) {
      await this.delete(sandbox).catch(() => {})
      throw error
    }
  }

  byId(id: string): Sandbox | undefined {
    return this.#byId.get(id)
  }

  byKey(key: string): Sandbox | undefined {
    return this.#byKey.get(key)
  }

  /** The sandbox whose address or phone number this is. */
  claimantOf(recipient: string): Sandbox | undefined {
    const { key, phoneBlock } = claimIn(recipient)
    return key ? this.byKey(key) : this.#byPhoneBlock.get(phoneBlock)
  }

  all(): Sandbox[] {
    return [...this.#byId.values()]
  }

  delete(sandbox: Sandbox): Promise<void> {
    this.#byId.delete(sandbox.id)
    this.#byKey.delete(sandbox.settings.key)
    this.#byPhoneBlock.delete(sandbox.settings.phoneBlock)
    this.closed.delete(sandbox)
    if (this.defaultReplacement === sandbox) this.defaultReplacement = undefined
    for (const proxy of sandbox.proxies) void proxy.close()
    return sandbox.inTurn(() => {
      sandbox.deleted = true
      sandbox.holds.release()
      sandbox.announce()
      return this.journal.remove(sandbox.id)
    })
  }

  /** Calls `watcher` after every change to any sandbox, until the returned function is called. */
  watch(watcher: (sandbox: Sandbox) => void): () => void {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  /** Blocks go round, so a number is given out again as late as can be. */
  #freePhoneBlock(): number | undefined {
    if (this.#byPhoneBlock.size >= PHONE_BLOCKS) return undefined
    do this.#lastPhoneBlock = (this.#lastPhoneBlock + 1) % PHONE_BLOCKS
    while (this.#byPhoneBlock.has(this.#lastPhoneBlock))
    return this.#lastPhoneBlock
  }

  #add(settings: SandboxSettings): Sandbox {
    const sandbox = new Sandbox(settings, this.journal)
    this.#byId.set(settings.id, sandbox)
    this.#byKey.set(settings.key, sandbox)
    if (settings.phoneBlock !== undefined) this.#byPhoneBlock.set(settings.phoneBlock, sandbox)
    let counted = 0
    sandbox.watch(() => {
      const weight = sandbox.deleted ? 0 : sandbox.weight
      this.weight += weight - counted
      counted = weight
      this.claimants.update(sandbox)
      if (sandbox.closed && this.#byId.has(sandbox.id)) this.closed.add(sandbox)
      for (const watcher of this.#watchers) watcher(sandbox)
    })
    return sandbox
  }
}
