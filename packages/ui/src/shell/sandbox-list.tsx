import type { SandboxSummary } from '@sinkbox/judge'
import { useState } from 'preact/hooks'
import { linkTo } from '../place.ts'
import { Icon } from './icons.tsx'

const PAGE_SIZE = 200

export function SandboxList({
  sandboxes,
  selected,
  onPick,
}: {
  sandboxes: SandboxSummary[]
  selected?: string
  onPick(): void
}) {
  const [filter, setFilter] = useState('')
  const [most, setMost] = useState(PAGE_SIZE)
  const [fallback, ...made] = sandboxes
  const words = filter.toLowerCase().split(/\s+/)
  const found = made
    .reverse()
    .filter(({ id, name = '', verdict }) =>
      words.every((word) => `${name} ${id} ${verdict}`.toLowerCase().includes(word)),
    )
  // When there are too many to show, the failed ones are those that matter.
  const failed = new Set(found.filter(({ verdict }) => verdict === 'failed').slice(0, most))
  const shown = found.filter((each, position) => position < most || failed.has(each) || each.id === selected)
  const sumOf = (count: 'effects' | 'unseen') => sandboxes.reduce((sum, each) => sum + each[count], 0)

  const link = ({ id, name, effects, unseen = 0, verdict }: Partial<SandboxSummary>) => (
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
      {unseen > 0 && <span class="pill unseen">{unseen.toLocaleString('en')} new</span>}
    </a>
  )
  return (
    <nav aria-label="Sandboxes">
      {link({ name: 'All sandboxes', effects: sumOf('effects'), unseen: sumOf('unseen') })}
      {fallback && link({ ...fallback, verdict: undefined })}
      {made.length > 0 && (
        <>
          <h2>Tests</h2>
          <input
            aria-label="Find a test"
            placeholder="Find a test"
            value={filter}
            spellcheck={false}
            onInput={({ currentTarget }) => setFilter(currentTarget.value)}
          />
        </>
      )}
      {shown.map(link)}
      {made.length > 0 && found.length === 0 && <p>No test has that name.</p>}
      {found.length > shown.length && (
        <button type="button" onClick={() => setMost(most + PAGE_SIZE)}>
          Show more of {(found.length - shown.length).toLocaleString('en')} older
        </button>
      )}
      <p class="keys">
        <kbd>j</kbd> <kbd>k</kbd> move · <kbd>c</kbd> copy · <kbd>d</kbd> delete
      </p>
    </nav>
  )
}
