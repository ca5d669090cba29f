import { distance } from 'fastest-levenshtein'
import { quote } from './text.ts'

/** The known name that `name` is probably a slip for. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const wanted = name.slice(0, 100).toLowerCase()
  const scored = known.map((candidate) => ({ candidate, edits: editsBetween(wanted, candidate.toLowerCase()) }))
  const [best] = scored.sort((a, b) => a.edits - b.edits)
  return best && best.edits <= Math.max(1, Math.round(wanted.length / 3)) ? best.candidate : undefined
}

function editsBetween(a: string, b: string): number {
  if (a === b) return 0
  const shuffled = a.length === b.length && [...a].sort().join('') === [...b].sort().join('')
  const extended =
    Math.min(a.length, b.length) >= 4 && Math.abs(a.length - b.length) <= 4 && (a.startsWith(b) || b.startsWith(a))
  return shuffled || extended ? 1 : distance(a, b)
}

/** `Unknown field "too". Did you mean "to"?`, or with the list of choices when none is near. */
export function unknownName(what: string, name: string, known: readonly string[]): string {
  // In YAML's braces, `total: $1,000.00` ends at the comma, and leaves a key.
  if (what.endsWith('field') && /^\d{2,3}(?:\.\d+)?$/.test(name))
    return `Unknown ${what} ${quote(name)}. Put an amount that has a comma in quotes.`
  const near = nearestName(name, known)
  const choices = known.length > 0 ? `Choose from: ${known.join(', ')}.` : 'There are none.'
  return `Unknown ${what} ${quote(name)}. ${near ? `Did you mean "${near}"?` : choices}`
}
