import { type Policy, Retries } from '@sinkbox/judge'
import type { Box } from '../sandbox/box.ts'

const MOST_RETRIES = 20

export interface Watcher {
  /** A `crash` fault is holding the program's call. */
  onCrash(): void
  /** The program shows no sign of giving up. */
  onEndless(reason: string): void
}

/** Follows a run for what whoever runs the program must act on, until `signal` aborts. */
export async function watchRun(box: Box, policy: Policy, watcher: Watcher, signal: AbortSignal): Promise<void> {
  const { faults = [], mayGiveUp } = policy
  if (!faults.some((fault) => fault.do === 'crash' || (mayGiveUp && fault.do === 'outage'))) return
  const retries = new Retries()
  const counts = new Map<number | undefined, number>()
  for await (const effect of box.watch(undefined, { signal })) {
    if (effect.fault?.do === 'crash' && !effect.sentWith) watcher.onCrash()
    const first = retries.see(effect)
    const count = (counts.get(first) ?? 0) + 1
    counts.set(first, count)
    if (mayGiveUp && first !== undefined && count > MOST_RETRIES)
      return watcher.onEndless(`It retried #${first} more than ${MOST_RETRIES} times, and was ended.`)
  }
}
