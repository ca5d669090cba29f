import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { escapeHtml, InputError, printable } from '@sinkbox/core'
import type { Run } from '../runs/run-once.ts'
import type { ScenarioSummary } from '../runs/summary.ts'
import { blindSpotsOf } from './blind-spots.ts'
import { type Occasion, reportPage } from './page.ts'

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

function junitOf(scenarios: ScenarioSummary[]): string {
  const xml = (text: string) =>
    escapeHtml(
      text
        .split('\n')
        .map(printable)
        .join('\n')
        .replace(/[\ufffe\uffff]|\p{Cs}/gu, '?'),
    )
  const suites = scenarios.map(({ name, runs }) => {
    const cases = runs.flatMap(({ number, gates }) =>
      gates.map(({ gate, pass, message }) => {
        const failure = pass
          ? ''
          : `<failure message="${xml(message.split('\n', 1).join(''))}">${xml(message)}</failure>`
        return {
          pass,
          text: `    <testcase classname="${xml(name)}" name="${xml(gate)} (run ${number})">${failure}</testcase>\n`,
        }
      }),
    )
    const seconds = runs.reduce((sum, { wallMs }) => sum + wallMs, 0) / 1000
    const counts = `tests="${cases.length}" failures="${cases.filter(({ pass }) => !pass).length}" time="${seconds}"`
    return `  <testsuite name="${xml(name)}" ${counts}>\n${cases.map(({ text }) => text).join('')}  </testsuite>\n`
  })
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="sinkbox">\n${suites.join('')}</testsuites>\n`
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
  write('junit.xml', junitOf(scenarios))
  write('rollback.txt', rollbackText(scenarios))
  write('report.html', reportPage(scenarios, occasion))
}
