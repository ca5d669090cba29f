import { counted, listed, printable } from '@sinkbox/core'
import colors from 'picocolors'
import type { Run } from '../runs/run-once.ts'
import type { ScenarioSummary } from '../runs/summary.ts'
import { failedGatesOf, figuresOf } from './wording.ts'

const tick = (pass: boolean) => (pass ? colors.green('✓') : colors.red('✗'))
const indented = (text: string, spaces: number) =>
  text
    .split('\n')
    .map((line) => (' '.repeat(spaces) + printable(line)).trimEnd())
    .join('\n')

const failedIn = (run: Run | undefined) =>
  colors.red(
    failedGatesOf(run)
      .map(({ gate }) => gate)
      .join(', '),
  )

export function progressLine(run: Run, of: number): string {
  const { scenario, number, pass } = run
  return `${tick(pass)} ${printable(scenario)} ${number}/${of}  ${colors.dim(figuresOf(run))}  ${failedIn(run)}`.trimEnd()
}

export function summaryText({ name, runs, gates, behaviours }: ScenarioSummary): string {
  const width = Math.max(...gates.map(({ gate }) => gate.length))
  const lines = gates.flatMap(({ gate, passed, of, firstFailure }) => [
    `  ${tick(passed === of)} ${gate.padEnd(width)}  ${passed}/${of}${firstFailure && of > 1 ? colors.dim(`  first in run ${firstFailure.run}`) : ''}`,
    ...(firstFailure ? [indented(firstFailure.message, 6)] : []),
  ])
  const groups = behaviours.flatMap(({ label, runs: members, differences }) => [
    `  ${tick(members.every(({ pass }) => pass))} Behaviour ${label}: ${counted(members.length, 'run')} (${listed(members.map(({ number }) => String(number)))})  ${failedIn(members[0])}`.trimEnd(),
    ...differences.slice(0, 10).map((difference) => indented(difference, 6)),
  ])
  const crashed = runs.find(
    (run) => run.output.trim() !== '' && run.gates.some(({ gate, pass }) => gate === 'exit' && !pass),
  )
  const output = crashed
    ? ['', `  The last output of run ${crashed.number}:`, indented(excerptOf(crashed.output), 6)]
    : []
  return [
    '',
    colors.bold(printable(name)),
    ...lines,
    ...(behaviours.length > 1 ? ['', ...groups] : []),
    ...output,
  ].join('\n')
}

/** The last lines, and the error's own line if a long dump of its fields has pushed that out. */
function excerptOf(output: string): string {
  const lines = output.trimEnd().split('\n')
  const error = lines.slice(0, -15).findLast((line) => /^[\w.]*(?:Error|Exception)\b/.test(line))
  return [...(error ? [error.slice(0, 1000), '…'] : []), lines.slice(-15).join('\n').slice(-4000)].join('\n')
}
