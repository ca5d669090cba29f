import { printable } from '@sinkbox/core'
import type { EffectRow, NoteRow } from '@sinkbox/judge'
import { go } from '../place.ts'
import { Icon } from '../shell/icons.tsx'
import type { Line } from './arrange.ts'

export const timeOf = (time: string | number) => new Date(time).toTimeString().slice(0, 8)

export function KindIcon({ kind }: { kind: string }) {
  return (
    <span class={`kind ${kind}`} title={kind}>
      <Icon name={kind} />
    </span>
  )
}

export function LineView({
  line: { row, retry },
  selected,
  sandboxName,
}: {
  line: Line
  selected: boolean
  sandboxName?: string
}) {
  const isStep = row.type === 'step'
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the list takes the keys.
    <div
      id={row.id}
      class={`line ${row.type} ${retry ? 'retry' : ''} ${row.type === 'effect' ? row.outcome : ''}`}
      role="option"
      tabIndex={-1}
      aria-selected={selected}
      aria-disabled={isStep}
      onClick={() => isStep || go({ item: row.id, tab: undefined })}
    >
      {row.type === 'effect' ? (
        <EffectLine row={row} sandboxName={sandboxName} />
      ) : isStep ? (
        <span>{row.text}</span>
      ) : (
        <FailureLine row={row} />
      )}
    </div>
  )
}

function EffectLine({ row, sandboxName }: { row: EffectRow; sandboxName?: string }) {
  const { kind, summary, title, remark, amount, outcome, replayOf, warnings } = row
  return (
    <>
      <KindIcon kind={kind} />
      <span class="what">
        <span class="kind-name">{kind.replace('_', ' ')}</span>{' '}
        {printable(amount ? summary.replace(amount, '') : summary)}
      </span>
      <span class="badges">
        {warnings > 0 && <span class="pill warning">warning</span>}
        {outcome !== 'accepted' && (
          <span class={`pill ${outcome}`}>{replayOf ? `replay of #${replayOf}` : outcome}</span>
        )}
        {amount && <b>{amount}</b>}
      </span>
      <span class={`more ${remark ? 'remark' : ''}`}>{(remark ?? title ?? '').replace(/\p{Bidi_Control}/gu, '')}</span>
      <span class="when">
        {sandboxName && <span class="sandbox-name">{sandboxName}</span>}#{row.seq} · {timeOf(row.at)}
      </span>
    </>
  )
}

function FailureLine({ row }: { row: NoteRow }) {
  return (
    <>
      <KindIcon kind="failure" />
      <span class="what">Assertion failed</span>
      <span class="badges" />
      <span class="more">{row.text.split('\n', 1)}</span>
      <span class="when">{timeOf(row.arrivedAt)}</span>
    </>
  )
}
