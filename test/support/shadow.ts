import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { spawnCli } from './cli.ts'
import { scratchFolder } from './files.ts'

export const script = (source) => ['node', '--input-type=module', '-e', source]

/** A command's prefix that runs it in a network namespace with loopback alone, if this machine can make one. */
export const SEALED = ['-n', '-rn']
  .map((flags) => ['unshare', flags, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'])
  .find(([file, ...args]) => spawnSync(file, [...args, 'true']).status === 0)

/** `sinkbox run`, and what it reported. `failed` has each failed gate's message. */
export async function shadow(policy, command, { args = [], ...options } = {}) {
  const file = join(scratchFolder(), 'policy.json')
  const out = scratchFolder()
  writeFileSync(file, JSON.stringify(policy))
  const ended = await spawnCli(['run', '--policy', file, '--out', out, ...args, '--', ...command], options).ended
  const read = (name) => readFileSync(join(out, name), 'utf8')
  const names = readdirSync(out, { recursive: true }).filter((name) => name !== 'runs')
  const report = names.includes('report.json') ? JSON.parse(read('report.json')) : undefined
  const gates = report?.scenarios.flatMap(({ runs }) => runs.flatMap((run) => run.gates)) ?? []
  const failed = Object.fromEntries(gates.filter(({ pass }) => !pass).map(({ gate, message }) => [gate, message]))
  return { ...ended, report, failed, read, everything: names.map(read).join('') }
}

/** Whether `--seal` works here. CI insists on it. */
export const CAN_SEAL =
  Boolean(process.env.REQUIRE_SEAL) ||
  spawnSync('unshare', ['-rnpf', '--mount-proc', 'ip', 'link', 'set', 'lo', 'up']).status === 0

/** What the program printed in the first run, as the report's page has it. */
export function outputOf({ read }) {
  const [, shown = ''] = /<h3>Output<\/h3><pre>(.*?)<\/pre>/s.exec(read('report.html')) ?? []
  return shown.replace(/&#(\d+);/g, (_all, code) => String.fromCharCode(code))
}
