import { printable } from '@sinkbox/core'
import type { EffectRow, NoteRow } from '@sinkbox/judge'
import { whenOf } from '../dates.ts'
import { openItem } from '../place.ts'
import { Icon } from '../shell/icons.tsx'
import type { Line } from './arrange.ts'

export function KindIcon({ kind }: { kind: string }) {
  return (
    <span class={`kind ${kind}`} title={kind}>
      <Icon name={kind} />
    </span>
  )
}

export function LineView({
  line: { row, retry, state },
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
      class={`line ${row.type} ${retry ? 'retry' : ''} ${state ?? ''} ${row.type === 'effect' ? row.outcome : ''}`}
      role="option"
      tabIndex={-1}
      aria-selected={selected}
      aria-disabled={isStep}
      onClick={() => isStep || openItem(row.id)}
    >
      {row.type === 'effect' ? (
        <EffectLine row={row} state={state} sandboxName={sandboxName} />
      ) : isStep ? (
        <span>{row.text}</span>
      ) : (
        <FailureLine row={row} />
      )}
    </div>
  )
}

function EffectLine({ row, state, sandboxName }: { row: EffectRow; state: Line['state']; sandboxName?: string }) {
  const { kind, name, summary, title, remark, amount, outcome, replayOf, warnings } = row
  return (
    <>
      <KindIcon kind={kind} />
      <span class="what">
        <span class="kind-name">{name ?? kind.replace('_', ' ')}</span>{' '}
        {printable(amount ? summary.replace(amount, '') : summary)}
      </span>
      <span class="badges">
        {state === 'new' && <span class="dot" role="img" aria-label="new" />}
        {state === 'deleted' && <span class="pill">deleted</span>}
        {warnings > 0 && <span class="pill warning">warning</span>}
        {outcome !== 'accepted' && (
          <span class={`pill ${outcome}`}>{replayOf ? `replay of #${replayOf}` : outcome}</span>
        )}
        {amount && <b>{amount}</b>}
      </span>
      <span class={`more ${remark ? 'remark' : ''}`}>{(remark ?? title ?? '').replace(/\p{Bidi_Control}/gu, '')}</span>
      <span class="when">
        {sandboxName && <span class="sandbox-name">{sandboxName}</span>}#{row.seq} · {whenOf(row.at)}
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
      <span class="when">{whenOf(row.at)}</span>
    </>
  )
}
