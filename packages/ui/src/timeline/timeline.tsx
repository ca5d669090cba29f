import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { currentPlace, openItem } from '../place.ts'
import { useKeys } from '../shell/keys.ts'
import type { Line } from './arrange.ts'
import { LineView } from './line.tsx'

/** The same for every line, so that only those in view need to exist. */
const LINE_HEIGHT = 56
const SPARE_LINES = 8

export function Timeline({
  lines,
  selected,
  names,
}: {
  lines: Line[]
  selected?: string
  names?: Map<string, string>
}) {
  const list = useRef<HTMLDivElement>(null)
  const following = useRef(selected === undefined)
  /** The arrival of the newest line that the reader has had a chance to see. */
  const noticed = useRef<number | undefined>(undefined)
  const [top, setTop] = useState(0)
  const positionOf = (id: string | undefined) => (id === undefined ? -1 : lines.findIndex(({ row }) => row.id === id))
  const position = positionOf(selected)

  function scrollTo(offset: number): void {
    if (!list.current) return
    list.current.scrollTop = offset
    setTop(list.current.scrollTop)
  }
  useLayoutEffect(() => {
    if (following.current && !selected) scrollTo(lines.length * LINE_HEIGHT)
  }, [lines.length])
  useLayoutEffect(() => {
    const { scrollTop = 0, clientHeight = 0 } = list.current ?? {}
    if (position >= 0)
      scrollTo(Math.min(Math.max(scrollTop, (position + 1) * LINE_HEIGHT - clientHeight), position * LINE_HEIGHT))
  }, [selected, position >= 0])

  function move(step: 1 | -1, from = positionOf(currentPlace().item)): void {
    let next = from < 0 ? (step > 0 ? 0 : lines.length - 1) : from + step
    while (lines[next]?.row.type === 'step') next += step
    const id = lines[next]?.row.id
    if (id) openItem(id)
  }
  const down = () => move(1)
  const up = () => move(-1)
  useKeys({ j: down, ArrowDown: down, k: up, ArrowUp: up, Home: () => move(1, -1), End: () => move(-1, -1) })

  const first = Math.max(Math.floor(top / LINE_HEIGHT) - SPARE_LINES, 0)
  const shown = lines.slice(first, first + Math.ceil(window.innerHeight / LINE_HEIGHT) + 2 * SPARE_LINES)
  const lastInView = Math.ceil((top + (list.current?.clientHeight ?? 0)) / LINE_HEIGHT)
  const newest = lines.reduce((latest, { row }) => Math.max(latest, row.arrivedAt), 0)
  if (noticed.current === undefined || lastInView >= lines.length || (following.current && !selected))
    noticed.current = newest
  const since = noticed.current
  const unnoticed = lines.slice(lastInView).filter(({ row }) => row.arrivedAt > since).length
  return (
    <>
      <div
        ref={list}
        class="timeline"
        role="listbox"
        aria-label="Effects"
        tabIndex={0}
        aria-activedescendant={position >= first && position < first + shown.length ? selected : undefined}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < LINE_HEIGHT
          setTop(scrollTop)
        }}
      >
        <div
          style={{
            height: `${lines.length * LINE_HEIGHT}px`,
            paddingTop: `${first * LINE_HEIGHT}px`,
            '--line': `${LINE_HEIGHT}px`,
          }}
        >
          {shown.map((line) => (
            <LineView
              key={line.row.id}
              line={line}
              selected={line.row.id === selected}
              sandboxName={names?.get(line.row.sandbox)}
            />
          ))}
        </div>
      </div>
      {unnoticed > 0 && (
        <button type="button" class="primary arrivals" onClick={() => scrollTo(lines.length * LINE_HEIGHT)}>
          {unnoticed} new below
        </button>
      )}
    </>
  )
}
