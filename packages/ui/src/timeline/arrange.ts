import type { Row } from '@sinkbox/core'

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
  const byKey = new Map<string, Line[]>()
  /** By what was attempted: the group whose last attempt failed. */
  const failing = new Map<string, Line[]>()
  for (const row of rows) {
    if (row.type !== 'effect') {
      if (showNotes) groups.push([{ row, retry: false }])
      continue
    }
    if (row.kind === 'read' && !showReads) continue
    const key = row.idempotencyKey && `${row.sandbox} ${row.kind} ${row.idempotencyKey}`
    const what = failing.size > 0 || row.failed ? `${row.sandbox} ${row.kind} ${row.summary} ${row.title}` : ''
    const first = (key && byKey.get(key)) || failing.get(what)
    const group = first ?? []
    if (!first) groups.push(group)
    group.push({ row, retry: first !== undefined })
    if (key) byKey.set(key, group)
    if (row.failed) failing.set(what, group)
    else failing.delete(what)
  }
  return groups.flat()
}
