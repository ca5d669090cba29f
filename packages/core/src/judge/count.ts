import type { Effect } from '../effects.ts'
import type { CompiledMatcher } from '../match/compile.ts'
import { closestMiss, undecidedParagraph } from './closest.ts'
import type { Judge } from './judge.ts'
import { table } from './timeline.ts'

export type Count = number | { min?: number; max?: number }

export function countJudge(matcher: CompiledMatcher, count: Count): Judge {
  const { min = 0, max = Infinity } = typeof count === 'number' ? { min: count, max: count } : count
  const matched: Effect[] = []
  let undecided: Effect | undefined
  const wanted = () => `${quantity(min, max)} ${matcher.describe(max === Infinity ? min : max || 1)}`
  return {
    key: matcher.key,
    bounded: max !== Infinity,
    lookups: matcher.lookups,
    see(effect) {
      if (matcher.undecided(effect)) undecided ??= effect
      else if (matcher.matches(effect)) matched.push(effect)
    },
    standing() {
      if (matched.length > max || (undecided && max !== Infinity)) return 'broken'
      return matched.length < min ? 'short' : 'met'
    },
    matched: () => matched,
    wanted,
    explain(window) {
      const headline = `Expected ${wanted()}, found ${matched.length}.`
      if (matched.length > max) return [headline, `Matching:\n${table(matched)}`]
      if (undecided) return [headline, undecidedParagraph(matcher, undecided)]
      return [headline, ...closestMiss(matcher, window)]
    },
  }
}

function quantity(min: number, max: number): string {
  if (max === 0) return 'no'
  if (min === max) return `exactly ${min}`
  if (max === Infinity) return `at least ${min}`
  return min === 0 ? `at most ${max}` : `${min} to ${max}`
}
