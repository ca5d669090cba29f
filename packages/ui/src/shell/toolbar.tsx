import { counted } from '@sinkbox/core'
import type { SandboxSummary } from '@sinkbox/judge'
import { useState } from 'preact/hooks'
import { api } from '../api.ts'
import { go } from '../place.ts'
import { FaultsDialog } from './faults-dialog.tsx'

export function Toolbar({
  sandbox,
  count,
  showReads,
}: {
  sandbox?: SandboxSummary
  count: number
  showReads: boolean
}) {
  const [faultsOpen, setFaultsOpen] = useState(false)
  const armed = sandbox?.faults.filter((fault) => fault.armed).length ?? 0

  function reset({ id }: SandboxSummary): void {
    if (!confirm('Erase this log, and return to the starting world?')) return
    api(`sandboxes/${id}/reset`, 'POST').then(
      () => go({ item: undefined }),
      (error: Error) => alert(error.message),
    )
  }

  return (
    <div class="toolbar">
      <div class="heading">
        <h2>{sandbox ? (sandbox.name ?? sandbox.id) : 'All sandboxes'}</h2>
        <span class="muted">
          {counted(count, 'effect')}
          {sandbox?.dropped ? `, and ${sandbox.dropped} older ones dropped` : ''}
        </span>
      </div>
      <div class="actions">
        <label class="check">
          <input
            type="checkbox"
            checked={showReads}
            onChange={({ currentTarget }) => go({ reads: currentTarget.checked ? '1' : undefined })}
          />
          Reads
        </label>
        {sandbox && !sandbox.closed && (
          <>
            <button type="button" class={armed > 0 ? 'armed' : ''} onClick={() => setFaultsOpen(true)}>
              Faults{armed > 0 && ` · ${armed}`}
            </button>
            <button type="button" onClick={() => reset(sandbox)}>
              Reset
            </button>
          </>
        )}
        {sandbox && (
          <a class="button" href={`api/sandboxes/${sandbox.id}/export`} download>
            Export
          </a>
        )}
      </div>
      {sandbox && faultsOpen && <FaultsDialog sandbox={sandbox} onClose={() => setFaultsOpen(false)} />}
    </div>
  )
}
