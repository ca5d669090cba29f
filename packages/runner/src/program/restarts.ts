import type { Ending, Program } from './supervise.ts'

export interface Restartable extends Program {
  /** Kills it, and starts it again. */
  crash(): void
}

/** The ending is that of its last life, with the output and the time of all, and what a seal saw in any. */
function joined(earlier: Ending, last: Ending): Ending {
  const [a, b] = [earlier.sealed, last.sealed]
  const uninspected = new Map(a?.uninspected)
  for (const [target, count] of b?.uninspected ?? []) uninspected.set(target, (uninspected.get(target) ?? 0) + count)
  const sealed = a &&
    b && {
      tries: [...a.tries, ...b.tries],
      lookups: [...a.lookups, ...b.lookups],
      names: [...a.names, ...b.names],
      uninspected,
    }
  return { ...last, output: earlier.output + last.output, wallMs: earlier.wallMs + last.wallMs, sealed }
}

export function restartable(start: () => Program): Restartable {
  let program = start()
  let isCrashed = false
  let isStopped = false
  async function live(): Promise<Ending> {
    const ending = await program.ended
    if (!isCrashed || isStopped) return ending
    isCrashed = false
    program = start()
    return joined(ending, await live())
  }
  return {
    ended: live(),
    signal: (name) => program.signal(name),
    stop(reason) {
      isStopped = true
      program.stop(reason)
    },
    crash() {
      isCrashed = true
      program.stop()
    },
  }
}
