import type { Labels } from '@sinkbox/core'
import type { Row } from '@sinkbox/judge'

export interface Line {
  row: Row
  /** It stands under the first attempt at the same thing. */
  retry: boolean
  /** Only a message can be either. */
  state?: 'new' | 'deleted'
}

interface Choice {
  showReads: boolean
  showDeleted: boolean
  showNotes: boolean
  /** It is shown in any case. */
  selected?: string
}

/** The rows in order, with each retry moved up under its first attempt. */
export function arrange(
  rows: readonly Row[],
  labels: ReadonlyMap<string, Labels>,
  { showReads, showDeleted, showNotes, selected }: Choice,
): Line[] {
  const groups: Line[][] = []
  /** By the first attempt, which a search may have left out. */
  const byFirst = new Map<string, Line[]>()
  for (const row of rows) {
    if (row.type !== 'effect') {
      if (showNotes) groups.push([{ row, retry: false }])
      continue
    }
    const { seen, deleted } = labels.get(row.id) ?? {}
    if (row.id !== selected && ((row.kind === 'read' && !showReads) || (deleted && !showDeleted))) continue
    const key = `${row.sandbox} ${row.retryOf ?? row.seq}`
    const first = byFirst.get(key)
    const group = first ?? []
    if (!first) groups.push(group)
    group.push({
      row,
      retry: first !== undefined,
      state: deleted ? 'deleted' : row.isInInbox && !seen ? 'new' : undefined,
    })
    byFirst.set(key, group)
  }
  return groups.flat()
}
