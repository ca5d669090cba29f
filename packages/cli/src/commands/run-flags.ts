// What `run` and `explore` share.
import { randomUUID } from 'node:crypto'
import { dirname } from 'node:path'
import type { Sinkbox } from '@sinkbox/client'
import { InputError } from '@sinkbox/core'
import type { Policy } from '@sinkbox/judge'
import type { Run, RunSettings } from '@sinkbox/runner'
import type { Command } from 'commander'
import { start } from '../server/start.ts'
import { commaList, duration, flag, portList, wholeNumber } from './flags.ts'

export interface RunFlags {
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

export function withRunFlags(command: Command, timeout: string): Command {
  return command
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the program and its arguments')
    .addOption(flag('--policy <file>', 'the gates, in YAML or JSON'))
    .addOption(flag('--world <file>', 'the provider state to start from'))
    .addOption(flag('--repeat <n>', 'how often to do each run', wholeNumber).default(1))
    .addOption(flag('--out <folder>', 'write the reports and logs here'))
    .addOption(
      flag('--timeout <duration>', 'end and fail a run that takes longer', duration).default(
        duration(timeout),
        timeout,
      ),
    )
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
}

/** A program often has flags of these names. Beside a policy, they are taken to be the program's. */
const COMMON_FLAGS = ['--seed', '--out', '--timeout']

/** All that follows `--` goes to the program, so a policy that stands there would never be read. */
function refuseMisplacedFlags(command: string[], flags: RunFlags, definition: Command): void {
  const passedOn = command.map((word) => word.replace(/=.*/s, ''))
  for (const option of definition.options) {
    const name = `--${option.name()}`
    const isGiven = (definition.getOptionValueSource(option.attributeName()) ?? 'default') !== 'default'
    const isCommon = flags.policy !== undefined && COMMON_FLAGS.includes(name)
    if (isGiven || isCommon || !passedOn.includes(name)) continue
    throw new InputError(
      `${name} stands after "--", so the program would get it and Sinkbox would not. ` +
        `Move it: sinkbox ${definition.name()} ${option.flags} -- <command>. If it is the program's own, add --pass-flags before "--".`,
    )
  }
}

export function settingsOf(command: string[], flags: RunFlags, definition: Command): RunSettings {
  const { repeat, allowHost: allowHosts = [], seed } = flags
  if (repeat < 1) throw new InputError('--repeat must be 1 or more.')
  if (!flags.passFlags) refuseMisplacedFlags(command, flags, definition)
  const interruption = new AbortController()
  // Not `once`: under `npm run`, one Ctrl+C comes twice, and the second must not cut the clean-up short.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interruption.abort())
  const timeoutMs = Math.min(flags.timeout, 2 ** 31 - 1)
  return {
    command,
    allowHosts,
    seal: flags.seal ?? false,
    allowPorts: flags.allowPort ?? [],
    seed,
    timeoutMs,
    base: dirname(flags.policy ?? '.'),
    interrupted: interruption.signal,
  }
}

/** A policy may ask for the seal too. */
export function settleSeal(settings: RunSettings, policies: Policy[]): void {
  settings.seal ||= policies.some(({ seal }) => seal)
  if (settings.allowPorts.length > 0 && !settings.seal)
    throw new InputError('--allow-port goes with --seal. Without a seal, all of loopback is open.')
}

/** A warning names its effect, which may hold a secret. The gates report all that matters. */
export const startQuietly = (world?: string): Promise<Sinkbox> => start({ world, token: randomUUID(), onWarning() {} })

/** Any run may have found a secret in a word of the command. */
export const shownCommand = (command: string[], runs: Run[]) =>
  command.map((word, at) => runs.map((run) => run.command?.[at]).find((each) => each !== word) ?? word)
