import { pixelsOf } from './lengths.ts'

/** A mail is read as on a desktop screen of this many pixels, in light mode. */
const SCREEN_WIDTH = 1024

/** Whether a `media` attribute, or the condition of an `@media` rule, holds for that screen. */
export function fitsScreen(queries: string): boolean {
  const text = queries.toLowerCase().replace(/\s+/g, ' ').trim()
  return text === '' || text.split(',').some((query) => queryHolds(query.trim()))
}

function queryHolds(query: string): boolean {
  const terms = query.replace(/^(?:not|only) /, '').split(/\band\b/)
  const allHold = terms.every((term) => termHolds(term.replaceAll(' ', '')))
  return query.startsWith('not ') ? !allHold : allHold
}

/** Other features serve mostly to single out one mail client, so they don't hold. */
function termHolds(term: string): boolean {
  if (['all', 'screen', '(prefers-color-scheme:light)', '(orientation:landscape)'].includes(term)) return true
  const [, bound, sign, length] = /^\((min-|max-)?(?:device-)?width(:|[<>]=?)([^)]+)\)$/.exec(term) ?? []
  const width = pixelsOf(length)
  if (bound === 'min-' || sign === '>=') return SCREEN_WIDTH >= width
  if (bound === 'max-' || sign === '<=') return SCREEN_WIDTH <= width
  if (sign === '>') return SCREEN_WIDTH > width
  return sign === '<' && SCREEN_WIDTH < width
}
