import type { Labels } from '@sinkbox/core'
import type { EffectRow, NoteRow } from '@sinkbox/judge'
import type { Effect } from '@sinkbox/kinds'
import { useEffect } from 'preact/hooks'
import { api, useLoaded } from '../api.ts'
import { label } from '../labels.ts'
import type { Live } from '../live.ts'
import { closeItem, go, type Place } from '../place.ts'
import { Icon } from '../shell/icons.tsx'
import { useKeys } from '../shell/keys.ts'
import { KindIcon } from '../timeline/line.tsx'
import { EffectDetails } from './effect-details.tsx'
import { Explanation } from './explanation.tsx'

/** Opening a message marks it as seen. */
function InboxActions({ row, labels: { seen, deleted } = {} }: { row: EffectRow; labels?: Labels }) {
  useEffect(() => {
    if (!seen) label([row], { seen: true })
  }, [row.id])
  function leave(labels: Labels): void {
    label([row], labels)
    closeItem()
  }
  useKeys({ d: () => leave({ deleted: true }) })
  return (
    <>
      <button type="button" onClick={() => leave({ seen: false })}>
        Mark as new
      </button>
      <button type="button" onClick={() => (deleted ? label([row], { deleted: false }) : leave({ deleted: true }))}>
        {deleted ? 'Restore' : 'Delete'}
      </button>
    </>
  )
}

export function Details({ id, place, live, why }: { id: string; place: Place; live: Live; why?: NoteRow }) {
  const isNote = id.includes('-note-')
  const row = live.rows?.find((each) => each.id === id)
  const sandbox = live.sandboxes.find((each) => each.id === id.replace(/(?:-note)?-\d+$/, ''))
  // After a reset or a restart, this id may name another effect, or none.
  const { value: effect, error } = useLoaded(
    async () => (isNote ? undefined : api<Effect>(`effects/${encodeURIComponent(id)}?masked=true`)),
    id,
    [live.connection, sandbox?.erased, row?.arrivedAt].join(),
  )
  const note = row?.type === 'failure' ? row : undefined
  const problem =
    error ??
    (isNote && live.rows && !note ? 'This failure is gone, since its sandbox was reset or removed.' : undefined)
  const toggleSize = () => go({ full: place.full ? undefined : '1' })
  useKeys({
    Escape: place.full ? toggleSize : closeItem,
    f: toggleSize,
    c: () => document.querySelector<HTMLElement>('[aria-keyshortcuts=c]')?.click(),
  })
  const close = (
    <>
      <button
        type="button"
        class="plain"
        aria-label="Full size"
        title="Full size"
        aria-pressed={Boolean(place.full)}
        onClick={toggleSize}
      >
        <Icon name="full" />
      </button>
      <button type="button" class="plain" aria-label="Close the details" onClick={closeItem}>
        <Icon name="failure" />
      </button>
    </>
  )

  return (
    <section class="details" aria-label="Details">
      {why && why.id !== id && (
        <details class="why" open>
          <summary>Why the assertion failed</summary>
          <div tabIndex={0}>
            <Explanation note={why} erased={sandbox?.erased ?? 0} />
          </div>
        </details>
      )}
      {effect && (
        <EffectDetails
          key={`${effect.id} ${effect.at}`}
          effect={effect}
          tab={place.tab}
          close={close}
          inboxActions={
            row?.type === 'effect' && row.isInInbox && <InboxActions row={row} labels={live.labels.get(id)} />
          }
          version={`${live.connection} ${sandbox?.revision}`}
        />
      )}
      {(problem || isNote) && (
        <div class="title">
          <KindIcon kind="failure" />
          <h2>{problem ? 'Not found' : 'Assertion failed'}</h2>
          {close}
        </div>
      )}
      {problem && <p class="notice">{problem}</p>}
      {note && (
        <div class="panel" tabIndex={0}>
          <Explanation note={note} erased={sandbox?.erased ?? 0} />
        </div>
      )}
    </section>
  )
}
