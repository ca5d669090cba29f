import type { Effect } from '../effects.ts'
import type { ClauseResult, CompiledMatcher } from '../match/compile.ts'
import { printable } from '../text.ts'
import { mention, outcomeOf } from './timeline.ts'

/** A paragraph on an effect that can't be judged, or else on the one that fails the fewest clauses. The latest wins a tie. */
export function closestMiss(matcher: CompiledMatcher, candidates: readonly Effect[]): string[] {
  const open = candidates.findLast((effect) => matcher.undecided(effect))
  if (open) return [undecidedParagraph(matcher, open)]
  let best: { effect: Effect; results: ClauseResult[]; misses: number } | undefined
  for (const effect of candidates) {
    const results = matcher.evaluate(effect)
    const failed = results?.filter((result) => !result.holds) ?? []
    // The replay of a match says nothing that the match doesn't.
    const misses = failed.length + (effect.outcome === 'replayed' ? 0.5 : 0)
    if (results && failed.length > 0 && misses <= (best?.misses ?? Infinity)) best = { effect, results, misses }
  }
  return best ? [`Closest: ${mention(best.effect)}\n${clauseLines(best.results, best.effect)}`] : []
}

export function undecidedParagraph(matcher: CompiledMatcher, effect: Effect): string {
  const result = matcher.undecided(effect)
  if (result?.doubt)
    return `Can't tell whether ${mention(effect)} matches "${result.label}". ${printable(result.doubt)}`
  return [
    `Can't tell whether ${mention(effect)} matches, because these have no order:`,
    clauseLines(result ? [result] : [], effect),
    result?.label === 'amount'
      ? 'Add a "currency" clause to leave other currencies out.'
      : 'That value is not a plain number.',
  ].join('\n')
}

function clauseLines(results: ClauseResult[], effect: Effect): string {
  const shown = results.filter((result) => result.label !== 'outcome' || !result.holds)
  const width = Math.max(...shown.map((result) => result.label.length))
  const lines = shown.map(({ label, holds, expected, found }) => {
    const instead = label === 'outcome' ? `it was ${outcomeOf(effect)}` : found
    return printable(`  ${holds ? '✓' : '✗'} ${label.padEnd(width)}  ${expected}${holds ? '' : `, but ${instead}`}`)
  })
  return lines.join('\n')
}
