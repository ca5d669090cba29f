import { surely } from '@sinkbox/core'
import { type Effect, isWrite, schedulingOf } from '@sinkbox/kinds'
import type { CompiledMatcher } from '../match/compile.ts'
import { beyondPermission } from '../match/permission.ts'
import { closestMiss, closestTo } from '../wording/closest.ts'
import { mention, table } from '../wording/timeline.ts'
import type { Judge } from './judge.ts'
import { type Candidate, pairInAnyOrder, pairInOrder } from './pairing.ts'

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
  const scheduled = new Map<string, Seen>()

  const fitsOf = (effect: Effect) =>
    matchers.flatMap((matcher, position) =>
      surely(matcher.ask(effect)) && !beyondPermission([matcher], effect) ? [position] : [],
    )

  /** The send takes the place of the call that scheduled it, which is left to matchers that name its action. */
  function carriedOut(earlier: Seen, effect: Effect): Seen {
    earlier.required = false
    earlier.fits = earlier.fits.filter((position) => !matchers[position]?.meansTheAct)
    return { effect, fits: fitsOf({ ...earlier.effect, ...effect } as Effect), required: true }
  }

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
      const { id = '', stage } = schedulingOf(effect) ?? {}
      const earlier = stage === 'carried out' ? scheduled.get(id) : undefined
      const candidate = earlier
        ? carriedOut(earlier, effect)
        : { effect, fits: fitsOf(effect), required: isAccountable(effect) }
      if (stage === 'scheduled') scheduled.set(id, candidate)
      if (candidate.required || candidate.fits.length > 0) seen.push(candidate)
    },
    standing() {
      const { pairs, leftOver, inOrder } = assess()
      if (leftOver.length > 0 || inOrder?.stuck) return 'broken'
      return pairs.every(Boolean) ? 'met' : 'short'
    },
    matched: () => assess().pairs.flatMap((pair) => (pair ? [pair.effect] : [])),
    wanted,
    culprit(window) {
      const { pairs, leftOver, inOrder } = assess()
      const missing = matchers.find((_, position) => !pairs[position])
      return inOrder?.stuck?.effect ?? leftOver[0] ?? (missing && closestTo(missing, window))
    },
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
        ...new Set(missing.slice(0, 5).flatMap((matcher) => whyMissing(matcher, unused))),
        ...(leftOver.length > 0 ? [[`Left over:\n${table(leftOver)}`, ...duplicates(seen, pairs)].join('\n')] : []),
      ]
    },
  }
}

function whyMissing(matcher: CompiledMatcher, unused: readonly Effect[]): string[] {
  const tooWide = unused.find((effect) => surely(matcher.ask(effect)) && beyondPermission([matcher], effect))
  if (!tooWide) return closestMiss(matcher, unused)
  return [`${mention(tooWide)} ${beyondPermission([matcher], tooWide)}.`]
}

/** Names the left-overs that fit a matcher which another effect already has. */
function duplicates(seen: Seen[], pairs: (Seen | undefined)[]): string[] {
  const paired = new Set(pairs)
  const extra = seen.filter((candidate) => candidate.required && !paired.has(candidate) && candidate.fits.length > 0)
  return extra.slice(0, 5).map(({ effect, fits: [position = 0] }) => {
    return `#${effect.seq} is a duplicate: it matches the same as #${pairs[position]?.effect.seq}.`
  })
}
