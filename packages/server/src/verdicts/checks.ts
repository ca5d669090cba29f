import { CHECKED, type CheckOutcome, outcomeOfCheck, own, quote, SECOND } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'
import type { AnySink, Probe } from '@sinkbox/sink-kit'
import { Problem } from '../problem.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { waitFor } from './wait-for.ts'

/** How long a verdict waits for checks. What they have not found by then stays unknown. */
export const MOST_CHECK_MS = 30 * SECOND

/** Runs the sinks' checks for the clauses that read them: each once for an effect, and one at a time in a sandbox. */
export class Checks {
  readonly #queues = new WeakMap<Sandbox, Map<string, () => Promise<void>>>()

  constructor(
    private readonly sinks: readonly AnySink[],
    private readonly probeFor: (sandbox: Sandbox) => Probe,
  ) {}

  /** A fresh result, which no clause sees. */
  async run(sandbox: Sandbox, effect: Effect, name: string): Promise<unknown> {
    const check = this.#checkOf(effect, name)
    if (!check) throw new Problem(404, `Effect ${effect.id} has no check called ${quote(name)}.`)
    return check(effect, this.probeFor(sandbox))
  }

  /** A gate may ask about a copy of the effect, so the result goes to the one in the log. */
  start(sandbox: Sandbox, { id, seq }: Effect, name: string): void {
    const effect = sandbox.log.at(seq)
    if (effect?.id !== id || outcomeOfCheck(effect, name)) return
    const queue = this.#queues.get(sandbox) ?? new Map()
    const wasIdle = queue.size === 0
    queue.set(`${id} ${name}`, () => this.#keep(sandbox, effect, name))
    this.#queues.set(sandbox, queue)
    if (wasIdle) void this.#drain(sandbox, queue)
  }

  areUnderWayIn(sandbox: Sandbox): boolean {
    return Boolean(this.#queues.get(sandbox)?.size)
  }

  /** Does `judge` again if it has started checks, once they are done. */
  async withResults<T>(sandbox: Sandbox, judge: () => T): Promise<T> {
    const first = judge()
    if (!this.areUnderWayIn(sandbox)) return first
    const deadline = performance.now() + MOST_CHECK_MS
    while (this.areUnderWayIn(sandbox) && performance.now() < deadline)
      await waitFor((watcher) => sandbox.watch(watcher), deadline)
    return judge()
  }

  #checkOf({ kind }: Effect, name: string) {
    return own(this.sinks.find(({ checks }) => checks?.[kind])?.checks?.[kind], name)
  }

  async #drain(sandbox: Sandbox, queue: Map<string, () => Promise<void>>): Promise<void> {
    for (const [key, work] of queue) {
      if (!sandbox.deleted) await work()
      queue.delete(key)
    }
    sandbox.announce()
  }

  async #keep(sandbox: Sandbox, effect: Effect, name: string): Promise<void> {
    const outcome = await this.run(sandbox, effect, name).then<CheckOutcome, CheckOutcome>(
      (result) => ({ result }),
      (error) => ({ failure: `The check failed (${error instanceof Error ? error.message : error}).` }),
    )
    Object.assign(effect, { [CHECKED]: { ...Reflect.get(effect, CHECKED), [name]: outcome } })
    sandbox.log.revision++
  }
}
