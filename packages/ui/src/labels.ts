import type { Labels } from '@sinkbox/core'
import type { EffectRow } from '@sinkbox/judge'
import { api } from './api.ts'

/** Marks messages as seen or deleted. The change comes back through the websocket. */
export function label(rows: readonly EffectRow[], labels: Labels): void {
  for (const sandbox of new Set(rows.map((row) => row.sandbox))) {
    const effects = rows.filter((row) => row.sandbox === sandbox).map(({ id }) => id)
    api(`sandboxes/${sandbox}/labels`, 'POST', { effects, ...labels }).catch((error: Error) => alert(error.message))
  }
}
