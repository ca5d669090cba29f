import type { Effect } from '../effects.ts'
import { isWrite } from '../kinds.ts'
import type { CompiledMatcher } from '../match/compile.ts'
import { closestMiss } from './closest.ts'
import type { Judge } from './judge.ts'
import { type Candidate, pairInAnyOrder, pairInOrder } from './pairing.ts'
import { mention, table } from './timeline.ts'

interface Seen extends Candidate {
  effect: Effect
}

/** An act of the program under test that took effect or tried to. */
export function isAccountable(effect: Effect): boolean {
  return (effect.outcome === 'accepted' || effect.outcome === 'refused') && isWrite(effect)
}

/** Each matcher has an effect of its own, and nothing is left over. */
export function onlyJudge(matchers: readonly CompiledMatcher[], ordered: boolean): Judge {
  const seen: Seen[] = []

  function assess() {
    const anyOrder = pairInAnyOrder(seen, matchers.length)
    const paired = new Set(anyOrder)
    const leftOver = seen.filter((candidate) => candidate.required && !paired.has(candidate))
    const inOrder = ordered && leftOver.length === 0 ? pairInOrder(seen) : undefined
    const pairs = inOrder && !inOrder.stuck ? matchers.map((_, position) => inOrder.run[position]) : anyOrder
    return { pairs, leftOver: leftOver.map(({ effect }) => effect), inOrder }
  }

  function wanted(): string {
    if (matchers.length === 0) return 'no effects'
    const these = matchers.length === 1 ? 'this effect' : `these ${matchers.length} effects`
    return `only ${these}${ordered && matchers.length > 1 ? ', in order' : ''}`
  }

  return {
    // Each such assertion accounts for everything so far, so the latest one stands for all.
    key: 'only',
    bounded: true,
    see(effect) {
      const fits = matchers.flatMap((matcher, position) => {
        return matcher.matches(effect) && !matcher.undecided(effect) ? [position] : []
      })
      const required = isAccountable(effect)
      if (required || fits.length > 0) seen.push({ effect, fits, required })
    },
    standing() {
      const { pairs, leftOver, inOrder } = assess()
      if (leftOver.length > 0 || inOrder?.stuck) return 'broken'
      return pairs.every(Boolean) ? 'met' : 'short'
    },
    matched: () => assess().pairs.flatMap((pair) => (pair ? [pair.effect] : [])),
    wanted,
    explain(window) {
      const { pairs, leftOver, inOrder } = assess()
      const missing = matchers.filter((_, position) => !pairs[position])
      const width = `#${window.at(-1)?.seq ?? ''}`.length
      const rows = matchers.map((matcher, position) => {
        const pair = pairs[position]
        return `  ${pair ? '✓' : '✗'} ${(pair ? `#${pair.effect.seq}` : '').padEnd(width)} ${matcher.describe()}`
      })
      if (inOrder?.stuck) {
        const awaited = matchers[inOrder.run.length]?.describe()
        const slip = `Wrong order: ${mention(inOrder.stuck.effect)} came before the ${awaited}.`
        return [[`Expected ${wanted()}, but the order was different.`, ...rows].join('\n'), slip]
      }

      const problems = Object.entries({ missing: missing.length, 'left over': leftOver.length })
        .filter(([, count]) => count > 0)
        .map(([problem, count]) => `${count} ${count === 1 ? 'is' : 'are'} ${problem}`)
      const used = new Set(pairs.map((pair) => pair?.effect))
      const unused = window.filter((effect) => !used.has(effect))
      return [
        [`Expected ${wanted()}, but ${problems.join(' and ')}.`, ...rows].join('\n'),
        ...new Set(missing.slice(0, 5).flatMap((matcher) => closestMiss(matcher, unused))),
        ...(leftOver.length > 0 ? [[`Left over:\n${table(leftOver)}`, ...duplicates(seen, pairs)].join('\n')] : []),
      ]
    },
  }
}

/** Names the left-overs that fit a matcher which another effect already has. */
function duplicates(seen: Seen[], pairs: (Seen | undefined)[]): string[] {
  const paired = new Set(pairs)
  const extra = seen.filter((candidate) => candidate.required && !paired.has(candidate) && candidate.fits.length > 0)
  return extra.slice(0, 5).map(({ effect, fits: [position = 0] }) => {
    return `#${effect.seq} is a duplicate: it matches the same as #${pairs[position]?.effect.seq}.`
  })
}
