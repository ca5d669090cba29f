import { execFileSync } from 'node:child_process'
import { interleaved, report, timed } from '../figures.ts'

const RUNS = 20
const PROGRAM = ['-e', '0']

function node(args: string[]): void {
  execFileSync(process.execPath, args, { env: { PATH: process.env.PATH }, timeout: 120_000 })
}

export async function repeat(): Promise<void> {
  const run = (...flags: string[]) => [
    ['dist/bin.js', 'run', `--repeat=${RUNS}`, ...flags, '--', process.execPath, ...PROGRAM],
  ]
  const ways = [
    { name: 'bare', commands: Array.from({ length: RUNS }, () => PROGRAM) },
    { name: 'sinkbox run', commands: run() },
    ...(process.platform === 'linux' ? [{ name: 'sinkbox run --seal', commands: run('--seal') }] : []),
  ]
  const samples = await interleaved(ways, 7, ({ commands }) => timed(async () => commands.forEach(node)))
  report(`${RUNS} runs of a Node program that does nothing`, 'ms', samples, [
    ['sinkbox run', 'bare'],
    ['sinkbox run --seal', 'sinkbox run'],
  ])
}
