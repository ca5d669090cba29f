import type { CompiledMatcher } from '../match/compile.ts'
import { cannotTell, closestMiss, closestTo } from '../wording/closest.ts'
import { table } from '../wording/timeline.ts'
import type { Judge } from './judge.ts'
import { Tally } from './tally.ts'

export type Count = number | { min?: number; max?: number }

export function countJudge(matcher: CompiledMatcher, count: Count): Judge {
  const { min = 0, max = Infinity } = typeof count === 'number' ? { min: count, max: count } : count
  const tally = new Tally(matcher)
  const wanted = () => `${quantity(min, max)} ${matcher.describe(max === Infinity ? min : max || 1)}`
  return {
    key: matcher.key,
    get bounded() {
      return max !== Infinity || tally.hasScheduled
    },
    lookups: matcher.lookups,
    see: (effect) => tally.see(effect),
    standing() {
      if (tally.possibleCount > max) return 'broken'
      return tally.sureCount < min ? 'short' : 'met'
    },
    matched: () => tally.sure,
    wanted,
    culprit: (window) => tally.sure[max] ?? tally.undecided[0] ?? closestTo(matcher, window),
    explain(window) {
      const { sure, undecided, answers } = tally
      const headline = `Expected ${wanted()}, found ${sure.length}.`
      if (sure.length > max) return [headline, `Matching:\n${table(sure)}`]
      const doubts = undecided.slice(0, 3).map((effect) => cannotTell(effect, answers.get(effect)))
      return [headline, ...(doubts.length > 0 ? doubts : closestMiss(matcher, window))]
    },
  }
}

function quantity(min: number, max: number): string {
  if (max === 0) return 'no'
  if (min === max) return `exactly ${min}`
  if (max === Infinity) return `at least ${min}`
  return min === 0 ? `at most ${max}` : `${min} to ${max}`
}
