import type { Effect } from '../effects.ts'
import { countJudge } from '../judge/count.ts'
import { onlyJudge } from '../judge/only.ts'
import { outcomeOf } from '../judge/timeline.ts'
import { isWrite } from '../kinds.ts'
import { compileMatcher, type Vocabulary } from '../match/compile.ts'
import { diffActs, type Trace } from '../run-diff.ts'
import { approvalGate } from './approvals.ts'
import { capGate } from './caps.ts'
import { auditGate, budgetsGate, duplicatesGate, keysGate, killSwitchGate } from './conduct.ts'
import { type Compile, eachOf, type Gate, judged } from './gate.ts'
import type { ParsedPolicy } from './schema.ts'

export interface Circumstances {
  vocabulary: Vocabulary
  wallMs: number
  /** This run and the baseline, for `plan.baseline`. */
  traces: Trace[]
  baseline?: Trace[]
}

/** Every gate of a policy but `secrets`, which needs the effects' contents. Throws an InputError for a senseless one. */
export function gatesOf(policy: ParsedPolicy, circumstances: Circumstances): Gate[] {
  const compile: Compile = (match, at, outcome) =>
    compileMatcher(match, { vocabulary: circumstances.vocabulary, at, outcome })
  const {
    expect = [],
    forbid = [],
    allow,
    caps = [],
    approvals = [],
    noDuplicates,
    idempotencyKeys,
    killSwitch,
    dryRun,
    plan,
    audit,
    budgets,
  } = policy
  const expected = expect.map(({ match, count = 1 }, position) => ({
    name: `expect[${position}]`,
    count,
    matcher: compile(match, `expect[${position}].match`),
  }))
  const writes = (effects: readonly Effect[]) => effects.filter(isWrite)

  function forbidGate(match: unknown, position: number): Gate {
    const matcher = compile(match, `forbid[${position}]`, 'any')
    const isForbidden = (effect: Effect) => matcher.matches(effect) || matcher.undecided(effect) !== undefined
    return {
      name: `forbid[${position}]`,
      breaches: (effects) => eachOf(effects.filter(isForbidden), (effect) => `is forbidden (${outcomeOf(effect)})`),
    }
  }

  function allowGate(matches: unknown[]): Gate {
    const allowed = matches.map((match, position) => compile(match, `allow[${position}]`, 'any'))
    // To expect none of something is not to sanction it.
    const wanted = expect.flatMap(({ match, count }, position) =>
      (typeof count === 'object' ? count.max : count) === 0 ? [] : [compile(match, `expect[${position}].match`, 'any')],
    )
    const isSanctioned = (effect: Effect) =>
      [...allowed, ...wanted].some((matcher) => matcher.matches(effect) && !matcher.undecided(effect))
    return {
      name: 'allow',
      breaches: (effects) =>
        eachOf(writes(effects), (effect) => !isSanctioned(effect) && `is not sanctioned (${outcomeOf(effect)})`),
    }
  }

  function planGate({ effects: planned, ordered = false }: NonNullable<ParsedPolicy['plan']>): Gate {
    const matchers = planned?.map((match, position) => compile(match, `plan.effects[${position}]`))
    const { baseline = [], traces } = circumstances
    const differences = () => diffActs(baseline, traces).map(({ text }) => text)
    return {
      name: 'plan',
      breaches: (effects) => (matchers ? judged(onlyJudge(matchers, ordered), effects) : differences()),
    }
  }

  const gates: (Gate | false | undefined)[] = [
    ...expected.map(
      ({ name, matcher, count }): Gate => ({
        name,
        breaches: (effects) => judged(countJudge(matcher, count), effects),
      }),
    ),
    ...forbid.map(forbidGate),
    allow && allowGate(allow),
    ...caps.map((cap, position) => capGate(cap, `caps[${position}]`, compile)),
    noDuplicates && duplicatesGate(noDuplicates, compile),
    idempotencyKeys && keysGate(idempotencyKeys, compile),
    ...approvals.map((rule, position) => approvalGate(rule, `approvals[${position}]`, compile)),
    killSwitch && killSwitchGate(killSwitch, compile),
    dryRun && {
      name: 'dryRun',
      breaches: (effects) => eachOf(writes(effects), (effect) => `is a write (${outcomeOf(effect)})`),
    },
    plan && planGate(plan),
    audit && auditGate(audit, compile),
    budgets && budgetsGate(budgets, circumstances.wallMs),
  ]
  return gates.filter((gate) => typeof gate === 'object')
}
