import { type Answer, clip, type Doubt, doubtIn, printable, surely } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'
import type { ClauseResult, CompiledMatcher } from '../match/compile.ts'
import { mention, outcomeOf } from './timeline.ts'

/** An effect that can't be judged, or else the one that fails the fewest clauses. The latest wins a tie. */
export function closestTo(matcher: CompiledMatcher, candidates: readonly Effect[]): Effect | undefined {
  const open = candidates.findLast((effect) => doubtIn(matcher.ask(effect)))
  if (open) return open
  let best: { effect: Effect; misses: number } | undefined
  for (const effect of candidates) {
    const failed = matcher.evaluate(effect)?.filter((result) => !surely(result.answer)) ?? []
    // The replay of a match says nothing that the match doesn't.
    const misses = failed.length + (effect.outcome === 'replayed' ? 0.5 : 0)
    if (failed.length > 0 && misses <= (best?.misses ?? Infinity)) best = { effect, misses }
  }
  return best?.effect
}

/** A paragraph on that effect, if there is one. */
export function closestMiss(matcher: CompiledMatcher, candidates: readonly Effect[]): string[] {
  const effect = closestTo(matcher, candidates)
  if (!effect) return []
  const answer = matcher.ask(effect)
  if (doubtIn(answer)) return [cannotTell(effect, answer)]
  return [`Closest: ${mention(effect)}\n${clauseLines(matcher.evaluate(effect) ?? [], effect)}`]
}

/** What could not be read, and what to do about it. */
export function explainDoubt({ reason, remedy }: Doubt): string {
  const sentence = clip(reason, 400).replace(/(?<![.…])$/, '.')
  return printable(remedy ? `${sentence} ${remedy}` : sentence)
}

/** For an answer that is unknown. */
export function cannotTell(effect: Effect, answer: Answer | undefined): string {
  const doubt = answer && doubtIn(answer)
  const clause = doubt?.clause ? ` "${printable(doubt.clause)}"` : ''
  return `Can't tell whether ${mention(effect)} matches${clause}. ${doubt ? explainDoubt(doubt) : ''}`
}

function clauseLines(results: ClauseResult[], effect: Effect): string {
  const shown = results.filter((result) => result.label !== 'outcome' || !surely(result.answer))
  const width = Math.max(...shown.map((result) => result.label.length))
  const lines = shown.map(({ label, answer, expected, found }) => {
    const instead = label === 'outcome' ? `it was ${outcomeOf(effect)}` : found
    const sign = { yes: '✓', no: '✗', unknown: '?' }[answer.is]
    return printable(`  ${sign} ${label.padEnd(width)}  ${expected}${surely(answer) ? '' : `, but ${instead}`}`)
  })
  return lines.join('\n')
}
