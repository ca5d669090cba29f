import { counted, listed, printable } from '@sinkbox/core'
import type { Run } from '../runs/run-once.ts'

const UNSEALED =
  'Not sealed: Sinkbox could not see loopback, allowed hosts, or a process that ignores its proxy. Add --seal to close the network.'
const SEALED = 'Sealed: only files and Unix sockets were out of sight.'

/** What a verdict on these runs does not cover, a line for each thing. */
export function blindSpotsOf(runs: readonly Run[]): string[] {
  const guesses = [...new Set(runs.flatMap(({ guesses }) => guesses))]
  const guessed = `Not understood: ${listed(guesses)}. Sinkbox answered, but does not know what that would change.`
  return [...networkSpotsOf(runs), ...(guesses.length > 0 ? [guessed] : [])]
}

function networkSpotsOf(runs: readonly Run[]): string[] {
  if (runs.some(({ uninspected }) => !uninspected)) return [UNSEALED]
  const counts = new Map<string, number>()
  for (const [target, count] of runs.flatMap(({ uninspected = {} }) => Object.entries(uninspected)))
    counts.set(target, (counts.get(target) ?? 0) + count)
  const lines = [...counts].map(
    ([target, count]) => `Not inspected: ${counted(count, 'connection')} to ${printable(target)}.`,
  )
  return lines.length > 0
    ? ['Sealed, apart from files, Unix sockets and the ways that you opened.', ...lines]
    : [SEALED]
}
