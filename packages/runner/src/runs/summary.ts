import { canonicalJson } from '@sinkbox/core'
import { behaviourOf, diffActs } from '@sinkbox/judge'
import type { Run } from './run-once.ts'

export interface Behaviour {
  /** A, B, C… from the most common down. */
  label: string
  runs: Run[]
  /** How it differs from behaviour A. */
  differences: string[]
}

export interface ScenarioSummary {
  name: string
  runs: Run[]
  gates: { gate: string; passed: number; of: number; firstFailure?: { run: number; message: string } }[]
  behaviours: Behaviour[]
}

/** Runs behave alike when they made the same writes, with the same outcomes, and passed the same gates. */
function behavioursOf(runs: Run[]): Behaviour[] {
  const groups = new Map<string, Run[]>()
  for (const run of runs) {
    const key = canonicalJson([behaviourOf(run.traces), run.gates.map(({ pass }) => pass)])
    groups.set(key, [...(groups.get(key) ?? []), run])
  }
  const sorted = [...groups.values()].sort((a, b) => b.length - a.length)
  const tracesOf = (group: Run[] = []) => group[0]?.traces ?? []
  return sorted.map((group, position) => ({
    label: position < 26 ? String.fromCharCode(65 + position) : String(position + 1),
    runs: group,
    differences: diffActs(tracesOf(sorted[0]), tracesOf(group)).map(({ text }) => text),
  }))
}

export function summarise(name: string, runs: Run[]): ScenarioSummary {
  const names = [...new Set(runs.flatMap((run) => run.gates.map(({ gate }) => gate)))]
  const gates = names.map((gate) => {
    const failures = runs.flatMap((run) =>
      run.gates.filter((each) => each.gate === gate && !each.pass).map(({ message }) => ({ run: run.number, message })),
    )
    return { gate, passed: runs.length - failures.length, of: runs.length, firstFailure: failures[0] }
  })
  return { name, runs, gates, behaviours: behavioursOf(runs) }
}

/** Whether there was any gate besides the two that every run has. */
export function judgedEffects(runs: Run[]): boolean {
  return runs.some(({ gates }) => gates.some(({ gate }) => gate !== 'exit' && gate !== 'egress'))
}
