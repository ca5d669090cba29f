import { randomUUID } from 'node:crypto'
import { dirname } from 'node:path'
import { SinkboxAssertionError } from '@sinkbox/client'
import { withData } from '@sinkbox/client/internal'
import { counted, InputError } from '@sinkbox/core'
import {
  blindSpotsOf,
  clearReports,
  judgedEffects,
  progressLine,
  type Run,
  type RunSettings,
  runOnce,
  type ScenarioSummary,
  scenariosOf,
  stage,
  summarise,
  summaryText,
  writeReports,
} from '@sinkbox/runner'
import { Command } from 'commander'
import { start } from '../server/start.ts'
import { commaList, duration, flag, portList, wholeNumber } from './flags.ts'

interface Flags {
  world?: string
  policy?: string
  repeat: number
  out?: string
  timeout: number
  allowHost?: string[]
  seal?: boolean
  allowPort?: number[]
  seed: string
  passFlags?: boolean
}

export function runCommand(): Command {
  return new Command('run')
    .description('run a program in a fresh sandbox, cut off from the real providers, and judge what it did')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the program and its arguments')
    .addOption(flag('--policy <file>', 'the gates, in YAML or JSON'))
    .addOption(flag('--world <file>', 'the provider state to start from'))
    .addOption(flag('--repeat <n>', 'runs of each scenario', wholeNumber).default(1))
    .addOption(flag('--out <folder>', 'write the reports and logs here'))
    .addOption(flag('--timeout <duration>', 'end and fail a run that takes longer', duration).default(300_000, '5m'))
    .addOption(flag('--seal', 'run it where no route leads out; needs Linux'))
    .addOption(
      flag(
        '--allow-port <port>',
        "let a sealed program reach this port of the host's loopback; may be repeated",
        portList,
      ),
    )
    .addOption(flag('--allow-host <host>', 'let the program reach this host for real; may be repeated', commaList))
    .addOption(flag('--seed <text>', "fixes the providers' ids and the faults' chances").default('0'))
    .addOption(flag('--pass-flags', "flags after -- are the program's, even those named like these"))
    .action(run)
}

/** A program often has flags of these names. Beside a policy, they are taken to be the program's. */
const COMMON_FLAGS = ['--seed', '--out', '--timeout']

/** All that follows `--` goes to the program, so a policy that stands there would never be read. */
function refuseMisplacedFlags(command: string[], flags: Flags, definition: Command): void {
  const passedOn = command.map((word) => word.replace(/=.*/s, ''))
  for (const option of definition.options) {
    const name = `--${option.name()}`
    const isGiven = (definition.getOptionValueSource(option.attributeName()) ?? 'default') !== 'default'
    const isCommon = flags.policy !== undefined && COMMON_FLAGS.includes(name)
    if (isGiven || isCommon || !passedOn.includes(name)) continue
    throw new InputError(
      `${name} stands after "--", so the program would get it and Sinkbox would not. ` +
        `Move it: sinkbox run ${option.flags} -- <command>. If it is the program's own, add --pass-flags before "--".`,
    )
  }
}

async function run(command: string[], flags: Flags, definition: Command): Promise<void> {
  const { repeat, out, world, allowHost: allowHosts = [], seed } = flags
  if (repeat < 1) throw new InputError('--repeat must be 1 or more.')
  if (out !== undefined) clearReports(out)
  if (!flags.passFlags) refuseMisplacedFlags(command, flags, definition)
  const interruption = new AbortController()
  // Not `once`: under `npm run`, one Ctrl+C comes twice, and the second must not cut the clean-up short.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interruption.abort())
  const timeoutMs = Math.min(flags.timeout, 2 ** 31 - 1)
  const settings: RunSettings = {
    command,
    allowHosts,
    seal: flags.seal ?? false,
    allowPorts: flags.allowPort ?? [],
    seed,
    timeoutMs,
    base: dirname(flags.policy ?? '.'),
    interrupted: interruption.signal,
  }
  // A warning names its effect, which may hold a secret. The gates report all that matters.
  const sinkbox = await start({ world, token: randomUUID(), onWarning() {} })

  const date = new Date().toISOString()
  const summaries: ScenarioSummary[] = []
  try {
    const scenarios = await withData(flags.policy, async (policy = {}) => {
      const all = scenariosOf(policy)
      settings.seal ||= all.some(({ policy }) => policy.seal)
      if (settings.allowPorts.length > 0 && !settings.seal)
        throw new InputError('--allow-port goes with --seal. Without a seal, all of loopback is open.')
      // Each is staged once first, so that a mistake in the last doesn't wait for the others to run.
      for (const scenario of all) {
        using staged = await stage(sinkbox, scenario, 0, settings)
        await staged.box.close().catch(() => {})
      }
      return all
    })
    for (const scenario of scenarios) {
      const runs: Run[] = []
      while (runs.length < repeat) {
        const result = interruption.signal.aborted
          ? undefined
          : await runOnce(sinkbox, scenario, runs.length + 1, settings)
        if (!result || interruption.signal.aborted) throw new InputError('Interrupted.')
        runs.push(result)
        console.log(progressLine(result, repeat))
      }
      summaries.push(summarise(scenario.name, runs))
    }
  } finally {
    await sinkbox.close().catch(() => {})
  }

  console.log(summaries.map(summaryText).join('\n'))
  const runs = summaries.flatMap((summary) => summary.runs)
  // Any scenario may have found a secret in a word of it.
  const shown = command.map((word, at) => runs.map((run) => run.command?.[at]).find((each) => each !== word) ?? word)
  if (out !== undefined) writeReports(out, summaries, { command: shown, policy: flags.policy, date })
  console.log(`\n${blindSpotsOf(runs).join('\n')}`)
  const failed = runs.filter(({ pass }) => !pass).length
  const where = out === undefined ? '' : ` The report is in ${out}.`
  if (failed > 0) throw new SinkboxAssertionError(`\n${failed} of ${counted(runs.length, 'run')} failed.${where}`)
  if (judgedEffects(runs)) return console.log(`\nEvery gate passed, in ${counted(runs.length, 'run')}.${where}`)
  const cause = flags.policy === undefined ? 'No policy was given' : 'The policy has no gates'
  console.log(`\n${cause}, so nothing that the program sent was judged.${where}`)
  console.log('Sinkbox checked only how it exited, and that it called no blocked host. Give it gates with --policy.')
}
