import { counted } from '@sinkbox/core'
import type { SandboxSummary } from '@sinkbox/judge'
import { useState } from 'preact/hooks'
import { api } from '../api.ts'
import { label } from '../labels.ts'
import { go, type Place } from '../place.ts'
import type { Line } from '../timeline/arrange.ts'
import { FaultsDialog } from './faults-dialog.tsx'

function Switch({ name, text, isOn }: { name: 'reads' | 'deleted'; text: string; isOn: boolean }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => go({ [name]: currentTarget.checked ? '1' : undefined })}
      />
      {text}
    </label>
  )
}

const effectsIn = (lines: Line[]) => lines.flatMap(({ row }) => (row.type === 'effect' ? row : []))

/** Both buttons act on what the list shows, and so on no more than a search finds. */
function InboxActions({ lines, isSearch }: { lines: Line[]; isSearch: boolean }) {
  const unseen = effectsIn(lines.filter(({ state }) => state === 'new'))
  const mails = effectsIn(lines.filter(({ state }) => state !== 'deleted')).filter(
    ({ kind, isInInbox }) => kind === 'email' && isInInbox,
  )
  function clear(): void {
    label(mails, { deleted: true })
    go({ item: undefined })
  }
  return (
    <>
      {unseen.length > 0 && (
        <button type="button" onClick={() => label(unseen, { seen: true })}>
          Mark seen
        </button>
      )}
      {mails.length > 0 && (
        <button
          type="button"
          title="Deleted mail stays in the log, and still counts in every assertion."
          onClick={clear}
        >
          {isSearch ? `Clear ${counted(mails.length, 'mail')}` : 'Clear mail'}
        </button>
      )}
    </>
  )
}

function reset({ id }: SandboxSummary): void {
  if (!confirm('Erase this log, and return to the starting world?')) return
  api(`sandboxes/${id}/reset`, 'POST').then(
    () => go({ item: undefined, why: undefined }),
    (error: Error) => alert(error.message),
  )
}

export function Toolbar({
  sandbox,
  place,
  lines,
  showReads,
}: {
  sandbox?: SandboxSummary
  place: Place
  lines: Line[]
  showReads: boolean
}) {
  const [faultsOpen, setFaultsOpen] = useState(false)
  const armed = sandbox?.faults.filter(({ armed, holding }) => armed || holding > 0).length ?? 0

  return (
    <div class="toolbar">
      <div class="heading">
        <h2>{sandbox?.name ?? place.sandbox ?? 'All sandboxes'}</h2>
        <span class="muted">
          {counted(effectsIn(lines).length, 'effect')}
          {sandbox?.dropped ? `, and ${sandbox.dropped} older ones dropped` : ''}
        </span>
      </div>
      <div class="actions">
        <Switch name="reads" text="Reads" isOn={showReads} />
        <Switch name="deleted" text="Deleted" isOn={place.deleted !== undefined} />
      </div>
      <div class="actions">
        <InboxActions lines={lines} isSearch={Boolean(place.q?.trim())} />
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
