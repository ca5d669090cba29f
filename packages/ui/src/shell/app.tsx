import type { NoteRow } from '@sinkbox/judge'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { Details } from '../details/details.tsx'
import { type Live, useLive } from '../live.ts'
import { go, type Place, usePlace } from '../place.ts'
import { arrange, type Line } from '../timeline/arrange.ts'
import { EmptyState } from '../timeline/empty-state.tsx'
import { Timeline } from '../timeline/timeline.tsx'
import { Header } from './header.tsx'
import { SandboxList } from './sandbox-list.tsx'
import { Toolbar } from './toolbar.tsx'

const ASKS_FOR_READS = /(?:^|\s)kind:\S*\bread\b|"kind":\s*"read"/

function Log({
  live: { rows, sandboxes, badSearch, status },
  place,
  lines,
}: {
  live: Live
  place: Place
  lines: Line[]
}) {
  const names = useMemo(() => new Map(sandboxes.map(({ id, name }) => [id, name ?? id])), [sandboxes])
  const sandbox = sandboxes.find(({ id }) => id === place.sandbox)
  if (badSearch)
    return (
      <p class="notice error" role="alert">
        {badSearch}
      </p>
    )
  if (!rows) return status === 'reconnecting' ? <p class="notice">Waiting for the server.</p> : null
  if (place.sandbox && !sandbox)
    return <p class="notice">This sandbox is gone. Closed ones are kept only for a while.</p>
  if (lines.length > 0)
    return (
      <Timeline key={place.sandbox} lines={lines} selected={place.item} names={place.sandbox ? undefined : names} />
    )
  if (rows.some((row) => row.type === 'effect' && row.isInInbox))
    return <p class="notice">Every message here is deleted. Tick Deleted to see them.</p>
  if (place.q?.trim()) return <p class="notice">No effect matches this search.</p>
  if (rows.length > 0 || sandbox?.closed)
    return <p class="notice">Nothing was sent{rows.length > 0 && ', but there were reads'}.</p>
  return <EmptyState sandbox={place.sandbox ?? 'default'} />
}

export function App() {
  const place = usePlace()
  const [menuOpen, setMenuOpen] = useState(false)
  const search = place.q?.trim() ?? ''
  const live = useLive(place.sandbox, search)
  const { rows, labels, sandboxes } = live
  const sandbox = sandboxes.find(({ id }) => id === place.sandbox)

  const showReads = place.reads !== undefined || ASKS_FOR_READS.test(search)
  const showDeleted = place.deleted !== undefined
  const lines = useMemo(
    () => arrange(rows ?? [], labels, { showReads, showDeleted, showNotes: !search, selected: place.item }),
    [rows, showReads, showDeleted, search, place.item],
  )

  const why = rows?.find((row): row is NoteRow => row.id === place.why)
  useEffect(() => {
    if (why && !place.item) go({ item: why.culprit ?? why.id })
  }, [why?.id, place.item])

  const unseenAnywhere = sandboxes.reduce((sum, { unseen }) => sum + unseen, 0)
  const unseen = sandbox?.unseen ?? (place.sandbox ? 0 : unseenAnywhere)
  const title = `${unseen > 0 ? `(${unseen}) ` : ''}${sandbox ? `${sandbox.name ?? sandbox.id} · ` : ''}Sinkbox`
  useEffect(() => {
    document.title = title
  }, [title])

  return (
    <div class="app" data-open={place.item ? (place.full ? 'full' : 'details') : 'timeline'} data-menu={menuOpen}>
      <Header
        search={place.q ?? ''}
        invalid={live.badSearch !== undefined}
        status={live.status}
        unseen={unseenAnywhere}
        onMenu={() => setMenuOpen(!menuOpen)}
      />
      <SandboxList sandboxes={sandboxes} selected={place.sandbox} onPick={() => setMenuOpen(false)} />
      <main>
        <section class="log" aria-label="Timeline">
          <Toolbar sandbox={sandbox} place={place} lines={lines} showReads={showReads} />
          <Log live={live} place={place} lines={lines} />
        </section>
        {place.item && <Details id={place.item} place={place} live={live} why={why} />}
      </main>
    </div>
  )
}
