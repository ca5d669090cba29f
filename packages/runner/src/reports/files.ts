import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError, printable } from '@sinkbox/core'
import type { Run } from '../runs/run-once.ts'
import type { ScenarioSummary } from '../runs/summary.ts'
import { blindSpotsOf } from './blind-spots.ts'
import { junitText, type Suite } from './junit.ts'
import type { Occasion } from './markup.ts'
import { reportPage } from './page.ts'

const REPORTS = ['report.html', 'report.json', 'junit.xml', 'rollback.txt']

const logName = (scenarioNumber: number, { scenario, number }: Run) =>
  `runs/${scenarioNumber + 1}-${scenario.replace(/[^\w-]+/g, '-').slice(0, 60)}-${number}.jsonl`

/** Removes an earlier run's reports, so that a run which cannot finish leaves no green one behind. */
export function clearReports(folder: string): void {
  try {
    mkdirSync(join(folder, 'runs'), { recursive: true })
    const logs = readdirSync(join(folder, 'runs')).filter((name) => /^\d+-[\w-]+-\d+\.jsonl$/.test(name))
    for (const name of [...REPORTS, ...logs.map((log) => `runs/${log}`)]) rmSync(join(folder, name), { force: true })
  } catch (error) {
    throw new InputError(`Cannot write to ${folder} (${(error as NodeJS.ErrnoException).code}).`)
  }
}

function suiteOf({ name, runs }: ScenarioSummary): Suite {
  const cases = runs.flatMap(({ number, gates }) =>
    gates.map(({ gate, pass, message }) => ({ name: `${gate} (run ${number})`, failure: pass ? undefined : message })),
  )
  return { name, cases, seconds: runs.reduce((sum, { wallMs }) => sum + wallMs, 0) / 1000 }
}

function rollbackText(scenarios: ScenarioSummary[]): string {
  const sections = scenarios.flatMap(({ runs }) =>
    runs.map(({ scenario, number, rollback }) => {
      const lines = rollback.map(
        ({ effect, reversible, how }) => `  ${reversible ? 'can undo   ' : 'CANNOT undo'}  ${effect}: ${how}\n`,
      )
      return `${printable(scenario)}, run ${number}\n${lines.join('') || '  Nothing took effect.\n'}`
    }),
  )
  return sections.join('\n')
}

export function writeReports(folder: string, scenarios: ScenarioSummary[], occasion: Occasion): void {
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text)
  const described = scenarios.map(({ name, gates, runs, behaviours }, position) => ({
    name,
    gates,
    behaviours: behaviours.map((behaviour) => ({ ...behaviour, runs: behaviour.runs.map(({ number }) => number) })),
    runs: runs.map((run) => {
      const { number, pass, wallMs, spending, uninspected, timeline, rollback, log } = run
      if (log) write(logName(position, run), log)
      return {
        number,
        pass,
        wallMs,
        spending,
        uninspected,
        gates: run.gates,
        timeline,
        rollback,
        log: log && logName(position, run),
      }
    }),
  }))
  const runs = scenarios.flatMap((scenario) => scenario.runs)
  const head = { version: 1, pass: runs.every(({ pass }) => pass), ...occasion, blindSpots: blindSpotsOf(runs) }
  write('report.json', `${JSON.stringify({ ...head, scenarios: described }, null, 2)}\n`)
  write('junit.xml', junitText(scenarios.map(suiteOf)))
  write('rollback.txt', rollbackText(scenarios))
  write('report.html', reportPage(scenarios, occasion))
}
