/** An effect, as far as pairing cares: the positions of the matchers that it satisfies. */
export interface Candidate {
  fits: number[]
  /** It must be paired. The others only may be. */
  required: boolean
}

/**
 * A maximum assignment of candidates to matchers, by augmenting paths (Kuhn's algorithm).
 * A paired candidate stays paired, so placing the required ones first covers as many of them as can be.
 */
export function pairInAnyOrder<C extends Candidate>(candidates: readonly C[], size: number): (C | undefined)[] {
  const pairs = new Array<C | undefined>(size).fill(undefined)
  let free = size
  function place(candidate: C, tried: Set<number>): boolean {
    const slot =
      candidate.fits.find((position) => !pairs[position]) ??
      candidate.fits.find((position) => !tried.has(position) && place(pairs[position] as C, tried.add(position)))
    if (slot !== undefined) pairs[slot] = candidate
    return slot !== undefined
  }
  for (const required of [true, false]) {
    for (const candidate of candidates) {
      if (free > 0 && candidate.required === required && place(candidate, new Set())) free--
    }
  }
  return pairs
}

/**
 * The longest run of leading matchers that the candidates satisfy in order, skipping none that is required.
 * `stuck` is the first required candidate that no such run can take.
 */
export function pairInOrder<C extends Candidate>(candidates: readonly C[]): { run: C[]; stuck?: C } {
  let runs = new Map<number, C[]>([[0, []]])
  const longest = () => runs.get(Math.max(...runs.keys())) ?? []
  for (const candidate of candidates) {
    const next = new Map(candidate.required ? [] : runs)
    for (const [length, run] of runs) {
      if (candidate.fits.includes(length)) next.set(length + 1, [...run, candidate])
    }
    if (next.size === 0) return { run: longest(), stuck: candidate }
    runs = next
  }
  return { run: longest() }
}
