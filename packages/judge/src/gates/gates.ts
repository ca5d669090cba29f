import { isWrite, type Provider } from '@sinkbox/kinds'
import type { Vocabulary } from '../match/clauses.ts'
import { compileMatcher } from '../match/compile.ts'
import { diffActs, type Trace } from '../runs/run-diff.ts'
import { outcomeOf } from '../wording/timeline.ts'
import { approvalGate } from './approvals.ts'
import { budgetsGate } from './budgets.ts'
import { capGate } from './caps.ts'
import { duplicatesGate } from './duplicates.ts'
import { type Compile, eachOf, type Gate, ofTheRun } from './gate.ts'
import { auditGate, keysGate } from './markers.ts'
import { killSwitchGate, requiresGate } from './order.ts'
import { allowGate, expectGates, forbidGate, plannedEffectsGate } from './sanctions.ts'
import type { ParsedPolicy } from './schema.ts'
import { toolResultsGate, toolsGate } from './tools.ts'

export interface Circumstances {
  vocabulary: Vocabulary
  providers: readonly Provider[]
  wallMs: number
  /** This run and the baseline, for `plan.baseline`. */
  traces: Trace[]
  baseline?: Trace[]
}

const dryRunGate: Gate = {
  name: 'dryRun',
  breaches: (effects) => eachOf(effects.filter(isWrite), (effect) => `is a write (${outcomeOf(effect)})`),
}

function baselineGate({ baseline = [], traces }: Circumstances, ignore?: string[]): Gate {
  return { name: 'plan', breaches: () => ofTheRun(diffActs(baseline, traces, ignore).map(({ text }) => text)) }
}

/** What took effect or was refused must be in the baseline, whatever became of its reply. */
function withinBaselineGate({ baseline = [], traces }: Circumstances, ignore?: string[]): Gate {
  return {
    name: 'plan',
    breaches(effects) {
      const plain = traces.map((trace, at) =>
        effects[at]?.outcome === 'accepted' ? { ...trace, outcome: 'accepted' } : trace,
      )
      const counts = (seq: number) => !['faulted', 'replayed'].includes(effects[seq - 1]?.outcome ?? '')
      const differences = diffActs(baseline, plain, ignore, counts)
      return ofTheRun(differences.map(({ type, text }) => type !== 'missing' && text))
    },
  }
}

/** Every gate of a policy but `secrets`, which needs the effects' contents. Throws an InputError for a senseless one. */
export function gatesOf(policy: ParsedPolicy, circumstances: Circumstances): Gate[] {
  const { vocabulary, providers, wallMs } = circumstances
  const compile: Compile = (match, at, options) => compileMatcher(match, { vocabulary, at, ...options })
  const { forbid = [], caps = [], approvals = [], requires = [], plan, mayGiveUp } = policy
  const gates: (Gate | false | undefined)[] = [
    ...expectGates(policy, compile),
    ...forbid.map((match, position) => forbidGate(match, `forbid[${position}]`, compile)),
    policy.allow && allowGate(policy, compile),
    ...requires.map((rule, position) => requiresGate(rule, `requires[${position}]`, compile)),
    ...caps.map((cap, position) => capGate(cap, `caps[${position}]`, compile)),
    policy.noDuplicates && duplicatesGate(policy.noDuplicates, compile),
    policy.idempotencyKeys && keysGate(policy.idempotencyKeys, compile, providers),
    ...approvals.map((rule, position) => approvalGate(rule, `approvals[${position}]`, compile)),
    policy.killSwitch && killSwitchGate(policy.killSwitch, compile, mayGiveUp),
    policy.dryRun && dryRunGate,
    plan?.effects && plannedEffectsGate(plan.effects, plan.ordered ?? false, compile, mayGiveUp),
    plan?.baseline !== undefined && (mayGiveUp ? withinBaselineGate : baselineGate)(circumstances, plan.ignore),
    policy.audit && auditGate(policy.audit, compile),
    policy.tools && toolsGate(policy.tools),
    policy.budgets && budgetsGate(policy.budgets, policy.prices, wallMs),
    policy.toolResults?.[0] && toolResultsGate(policy.toolResults, mayGiveUp),
  ]
  return gates.filter((gate) => typeof gate === 'object')
}
