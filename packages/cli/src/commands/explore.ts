import { type Sinkbox, SinkboxAssertionError } from '@sinkbox/client'
import { withData } from '@sinkbox/client/internal'
import { InputError, printable, unknownName } from '@sinkbox/core'
import {
  countOf,
  coverageText,
  type Fault,
  findingText,
  type Policy,
  Search,
  type Trial,
  underFaults,
  verdictText,
  whyVoid,
  withSomeGate,
} from '@sinkbox/judge'
import { blindSpotsOf, clearSearchReports, type Run, runOnce, scenariosOf, writeSearchReports } from '@sinkbox/runner'
import { Command } from 'commander'
import { duration, flag, wholeNumber } from './flags.ts'
import { type RunFlags, settingsOf, settleSeal, shownCommand, startQuietly, withRunFlags } from './run-flags.ts'

interface Flags extends RunFlags {
  scenario?: string
  depth: number
  crash?: boolean
  jobs: number
  maxRuns?: number
  maxTime?: number
  hang: number
}

export function exploreCommand(): Command {
  const description = 'run a program with each fault at each of its calls, and find those that make it break a gate'
  return withRunFlags(new Command('explore').description(description), '1m')
    .addOption(flag('--scenario <name>', "the policy's scenario to start from (its first)"))
    .addOption(flag('--depth <n>', 'the most faults in one run', wholeNumber).default(2))
    .addOption(flag('--crash', 'also kill the program after each write, and start it again'))
    .addOption(flag('--jobs <n>', 'how many runs go on at once', wholeNumber).default(1))
    .addOption(flag('--max-runs <n>', 'try no further plan after so many runs', wholeNumber))
    .addOption(flag('--max-time <duration>', 'try no further plan after this long', duration))
    .addOption(flag('--hang <duration>', 'how long a reply hangs before it is dropped', duration).default(1000, '1s'))
    .action(explore)
}

function policyToSearch(given: Policy, wanted: string | undefined): Policy {
  const all = scenariosOf(given)
  const chosen = all.find(({ name }) => name === (wanted ?? name))
  if (!chosen)
    throw new InputError(
      unknownName(
        'scenario',
        wanted ?? '',
        all.map(({ name }) => name),
      ),
    )
  if (all.length > 1) console.log(`Searching from the scenario "${printable(chosen.name)}" alone.`)
  return withSomeGate(chosen.policy)
}

/** A terminal gets a bar that is redrawn, and a log a line now and then. */
function showProgress(trials: readonly Trial[]): void {
  const [done, failed] = [countOf(trials, 'passed', 'failed', 'not tried'), countOf(trials, 'failed')]
  const all = done + countOf(trials, 'left')
  const bar = '█'.repeat(Math.floor((24 * done) / all)).padEnd(24, '░')
  const line = `${bar} ${done}/${all} plans at depth ${trials.at(-1)?.plan.length} or less, ${failed} failed`
  if (process.stderr.isTTY) process.stderr.write(`\r${line}\x1b[K${done === all ? '\n' : ''}`)
  else if (done === all || done % 25 === 0) console.error(line)
}

async function explore(command: string[], flags: Flags, definition: Command): Promise<void> {
  const { out, repeat, maxTime: maxTimeMs, hang: hangMs } = flags
  if (out !== undefined) clearSearchReports(out)
  const settings = settingsOf(command, flags, definition)
  const rules = await withData(flags.policy, async (policy = {}) => policyToSearch(policy, flags.scenario))
  settleSeal(settings, [rules])
  const began = new Date()

  // A run takes all the traffic of its server, whatever the credentials, so each job has its own.
  const servers: Promise<Sinkbox>[] = []
  const runs: Run[] = []
  async function play(faults: Fault[], job: number, left = repeat): Promise<Run> {
    servers[job] ??= startQuietly(flags.world)
    const run = await runOnce(await servers[job], { name: 'search', policy: underFaults(rules, faults) }, 1, settings)
    if (settings.interrupted.aborted) throw new InputError('Interrupted.')
    const kept = run.pass ? { ...run, log: undefined, traces: [], output: '' } : run
    runs.push(kept)
    return run.pass && left > 1 ? play(faults, job, left - 1) : kept
  }
  const result = await new Search(play, { ...flags, maxTimeMs, hangMs }, showProgress)
    .run()
    .finally(() => Promise.allSettled(servers.map(async (server) => (await server).close())))

  const blindSpots = blindSpotsOf(runs)
  console.log(
    ['', ...result.findings.map(findingText), coverageText(result), blindSpots.join('\n')].join('\n\n').slice(1),
  )
  const reason = whyVoid(result)
  if (reason) throw new InputError(reason)
  const seconds = (Date.now() - began.getTime()) / 1000
  const occasion = { command: shownCommand(command, runs), policy: flags.policy, date: began.toISOString() }
  if (out !== undefined)
    await writeSearchReports(out, result, { ...occasion, rules, base: settings.base, blindSpots, seconds })
  const verdict = `\n${verdictText(result)}${out === undefined ? '' : ` The report is in ${out}.`}`
  if (result.findings.length > 0) throw new SinkboxAssertionError(verdict)
  console.log(verdict)
}
