import type { SandboxSummary } from '@sinkbox/judge'
import { linkTo } from '../place.ts'
import { Icon } from './icons.tsx'

const MOST_SHOWN = 300

export function SandboxList({
  sandboxes,
  selected,
  onPick,
}: {
  sandboxes: SandboxSummary[]
  selected?: string
  onPick(): void
}) {
  const [fallback, ...made] = sandboxes
  // When there are too many to show, the failed ones are those that matter.
  const shown = made
    .reverse()
    .filter(({ id, verdict }, position) => position < MOST_SHOWN || verdict === 'failed' || id === selected)
    .slice(0, 2 * MOST_SHOWN)
  const link = ({ id, name, effects, verdict }: Partial<SandboxSummary>) => (
    <a
      key={id}
      href={linkTo({ sandbox: id })}
      aria-current={id === selected ? 'page' : undefined}
      title={name}
      onClick={onPick}
    >
      {verdict && (
        <span class={`verdict ${verdict}`} role="img" aria-label={verdict}>
          {(verdict === 'passed' || verdict === 'failed') && (
            <Icon name={verdict === 'passed' ? 'passed' : 'failure'} />
          )}
        </span>
      )}
      <span class="name">{name ?? id}</span>
      <span class="count">{effects?.toLocaleString('en')}</span>
    </a>
  )
  return (
    <nav aria-label="Sandboxes">
      {link({ name: 'All sandboxes', effects: sandboxes.reduce((sum, { effects }) => sum + effects, 0) })}
      {fallback && link({ ...fallback, verdict: undefined })}
      {shown.length > 0 && <h2>Tests</h2>}
      {shown.map(link)}
      {made.length > shown.length && <p>and {made.length - shown.length} older ones</p>}
      <p class="keys">
        <kbd>j</kbd> <kbd>k</kbd> move · <kbd>c</kbd> copy · <kbd>esc</kbd> close
      </p>
    </nav>
  )
}
