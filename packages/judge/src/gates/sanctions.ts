// Gates that say what may happen, and what may not.

import { some, surely } from '@sinkbox/core'
import { type Effect, isWrite } from '@sinkbox/kinds'
import { countJudge } from '../assertions/count.ts'
import { onlyJudge } from '../assertions/only.ts'
import { Tally } from '../assertions/tally.ts'
import type { CompiledMatcher } from '../match/compile.ts'
import { beyondPermission } from '../match/permission.ts'
import { outcomeOf } from '../wording/timeline.ts'
import { type Compile, eachOf, eachSelected, type Gate, judged, TRIED, withDoubt } from './gate.ts'
import type { ParsedPolicy } from './schema.ts'

/** Why these matchers, between them, don't permit all of an attempt. */
function unsanctioned(matchers: CompiledMatcher[], effect: Effect, verb: string): string | undefined {
  const matching = matchers.filter((matcher) => surely(matcher.ask(effect)))
  if (matching.length > 0) return beyondPermission(matching, effect)
  const answer = some(matchers, (matcher) => matcher.ask(effect))
  return withDoubt(`is not ${verb} (${outcomeOf(effect)})`, answer)
}

/** To expect none of something is not to sanction it. */
function expectedOf({ expect = [] }: ParsedPolicy, compile: Compile): CompiledMatcher[] {
  return expect.flatMap(({ match, count }, position) =>
    (typeof count === 'object' ? count.max : count) === 0 ? [] : compile(match, `expect[${position}].match`, TRIED),
  )
}

export function expectGates(policy: ParsedPolicy, compile: Compile): Gate[] {
  const expected = expectedOf(policy, compile)
  return (policy.expect ?? []).map(({ match, count = 1 }, position) => {
    const name = `expect[${position}]`
    const matcher = compile(match, `${name}.match`)
    return {
      name,
      breaches(effects) {
        const miscounted = judged(countJudge(matcher, count), effects, policy.mayGiveUp)
        // With `allow`, that gate says what goes beyond the permission.
        if (miscounted.length > 0 || policy.allow) return miscounted
        return eachOf(Tally.of(matcher, effects).sure, (effect) => {
          const others = expected.filter((each) => surely(each.ask(effect)))
          return beyondPermission([matcher, ...others], effect)
        })
      },
    }
  })
}

export function allowGate(policy: ParsedPolicy, compile: Compile): Gate {
  const allowed = (policy.allow ?? []).map((match, position) => compile(match, `allow[${position}]`, TRIED))
  const matchers = [...allowed, ...expectedOf(policy, compile)]
  return {
    name: 'allow',
    breaches: (effects) => eachOf(effects.filter(isWrite), (effect) => unsanctioned(matchers, effect, 'sanctioned')),
  }
}

export function forbidGate(match: unknown, name: string, compile: Compile): Gate {
  const matcher = compile(match, name, TRIED)
  return {
    name,
    breaches: (effects) => eachSelected(matcher, effects, (effect) => `is forbidden (${outcomeOf(effect)})`),
  }
}

export function plannedEffectsGate(planned: unknown[], ordered: boolean, compile: Compile, mayGiveUp = false): Gate {
  const matchers = planned.map((match, position) => compile(match, `plan.effects[${position}]`))
  const attempts = planned.map((match, position) => compile(match, `plan.effects[${position}]`, TRIED))
  return {
    name: 'plan',
    breaches(effects) {
      // An attempt that a fault stopped uses up no part of the plan, but must have been in it.
      const stopped = effects.filter((effect) => effect.outcome === 'faulted' && isWrite(effect))
      // One that may give up may leave out any step, but the rest keep their order.
      const steps = matchers.filter((matcher) => !mayGiveUp || effects.some((effect) => surely(matcher.ask(effect))))
      return [
        ...judged(onlyJudge(steps, ordered), effects, mayGiveUp),
        ...eachOf(stopped, (effect) => unsanctioned(attempts, effect, 'in the plan')),
      ]
    },
  }
}
