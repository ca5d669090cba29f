import { parseSearch } from '@sinkbox/core'
import { compileMatcher } from '@sinkbox/judge'
import { KIND_NAMES } from '@sinkbox/kinds'
import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import { Details } from '../details/details.tsx'
import { useLive } from '../live.ts'
import { go, usePlace } from '../place.ts'
import { arrange } from '../timeline/arrange.ts'
import { EmptyState } from '../timeline/empty-state.tsx'
import { Timeline } from '../timeline/timeline.tsx'
import { Header } from './header.tsx'
import { SandboxList } from './sandbox-list.tsx'
import { Toolbar } from './toolbar.tsx'

/** The page shows attempts of every outcome and action, unless the search says otherwise. */
function readSearch(search = ''): { match?: Record<string, unknown>; error?: string } {
  if (search.trim() === '') return {}
  try {
    const match = { outcome: 'any', action: 'any', ...parseSearch(search) }
    compileMatcher(match, { at: 'search', vocabulary: { kinds: KIND_NAMES } })
    return { match }
  } catch (error) {
    return { error: (error as Error).message.replace(/^search[.:] ?/, '') }
  }
}

export function App() {
  const place = usePlace()
  const [menuOpen, setMenuOpen] = useState(false)
  const search = useMemo(() => readSearch(place.q), [place.q])
  const lastGood = useRef(search.match)
  if (!search.error) lastGood.current = search.match

  const { status, sandboxes, rows } = useLive(place.sandbox, lastGood.current)
  const sandbox = sandboxes.find(({ id }) => id === place.sandbox)
  const showReads = place.reads !== undefined || search.match?.kind === 'read'
  const lines = useMemo(() => arrange(rows, { showReads, showNotes: !search.match }), [rows, showReads, search.match])
  const names = useMemo(() => new Map(sandboxes.map(({ id, name }) => [id, name ?? id])), [sandboxes])
  useEffect(() => {
    document.title = sandbox ? `${sandbox.name ?? sandbox.id} · Sinkbox` : 'Sinkbox'
  }, [sandbox])

  function content() {
    if (search.error)
      return (
        <p class="notice error" role="alert">
          {search.error}
        </p>
      )
    if (status === 'connecting') return null
    if (place.sandbox && !sandbox)
      return <p class="notice">This sandbox is gone. Closed ones are kept only for a while.</p>
    if (lines.length > 0)
      return (
        <Timeline key={place.sandbox} lines={lines} selected={place.item} names={place.sandbox ? undefined : names} />
      )
    if (search.match) return <p class="notice">No effect matches this search.</p>
    return rows.length > 0 || sandbox?.closed ? (
      <p class="notice">Nothing was sent{rows.length > 0 && ', but there were reads'}.</p>
    ) : (
      <EmptyState sandbox={place.sandbox ?? 'default'} />
    )
  }

  return (
    <div class="app" data-open={place.item ? 'details' : 'timeline'} data-menu={menuOpen}>
      <Header
        search={place.q ?? ''}
        invalid={search.error !== undefined}
        status={status}
        onMenu={() => setMenuOpen(!menuOpen)}
      />
      <SandboxList sandboxes={sandboxes} selected={place.sandbox} onPick={() => setMenuOpen(false)} />
      <main>
        <section class="log" aria-label="Timeline">
          <Toolbar
            sandbox={sandbox}
            count={lines.filter(({ row }) => row.type === 'effect').length}
            showReads={showReads}
          />
          {content()}
        </section>
        {place.item && (
          <Details
            id={place.item}
            tab={place.tab}
            rows={rows}
            onClose={() => go({ item: undefined, tab: undefined })}
          />
        )}
      </main>
    </div>
  )
}
