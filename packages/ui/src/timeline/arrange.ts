import type { Row } from '@sinkbox/judge'

export interface Line {
  row: Row
  /** It stands under the first attempt at the same thing. */
  retry: boolean
}

/** The rows in order, with each retry moved up under its first attempt. */
export function arrange(
  rows: readonly Row[],
  { showReads, showNotes }: { showReads: boolean; showNotes: boolean },
): Line[] {
  const groups: Line[][] = []
  /** By the first attempt, which a search may have left out. */
  const byFirst = new Map<string, Line[]>()
  for (const row of rows) {
    if (row.type !== 'effect') {
      if (showNotes) groups.push([{ row, retry: false }])
      continue
    }
    if (row.kind === 'read' && !showReads) continue
    const key = `${row.sandbox} ${row.retryOf ?? row.seq}`
    const first = byFirst.get(key)
    const group = first ?? []
    if (!first) groups.push(group)
    group.push({ row, retry: first !== undefined })
    byFirst.set(key, group)
  }
  return groups.flat()
}
