import type { NoteRow } from '@sinkbox/judge'
import { currentPlace, linkTo } from '../place.ts'

/** A quoted text, which is captured and may say `#1182` of an order, or the number of an effect. */
const QUOTE_OR_NUMBER = /("(?:[^"\\]|\\.)*"|(?<![^\s(])#\d+\b)/

/** A failure's message, with a link to each effect that it names. `erased` is how many came before the last reset. */
export function Explanation({ note: { id, sandbox, text, after, aside }, erased }: { note: NoteRow; erased: number }) {
  function linked(piece: string, position: number) {
    const seq = position % 2 ? Number(piece.slice(1)) : 0
    if (!(seq >= 1 && seq <= after)) return piece
    return (
      <a
        key={position}
        href={linkTo({ ...currentPlace(), item: `${sandbox}-${erased + seq}`, tab: undefined, why: id })}
      >
        {piece}
      </a>
    )
  }
  return (
    <pre>
      {text.split('\n').map((line, position) => (
        <div key={position} class={/^ +✗/.test(line) ? 'bad' : /^ +✓/.test(line) ? 'good' : ''}>
          {line === '' ? ' ' : line.split(QUOTE_OR_NUMBER).map(linked)}
        </div>
      ))}
      {aside && `\n${aside}`}
    </pre>
  )
}
