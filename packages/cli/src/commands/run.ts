import { SinkboxAssertionError } from '@sinkbox/client'
import { withData } from '@sinkbox/client/internal'
import { counted, InputError } from '@sinkbox/core'
import {
  blindSpotsOf,
  clearReports,
  judgedEffects,
  progressLine,
  type Run,
  runOnce,
  type ScenarioSummary,
  scenariosOf,
  stage,
  summarise,
  summaryText,
  writeReports,
} from '@sinkbox/runner'
import { Command } from 'commander'
import { type RunFlags, settingsOf, settleSeal, shownCommand, startQuietly, withRunFlags } from './run-flags.ts'

export function runCommand(): Command {
  const description = 'run a program in a fresh sandbox, cut off from the real providers, and judge what it did'
  return withRunFlags(new Command('run').description(description), '5m').action(run)
}

async function run(command: string[], flags: RunFlags, definition: Command): Promise<void> {
  const { repeat, out } = flags
  if (out !== undefined) clearReports(out)
  const settings = settingsOf(command, flags, definition)
  const sinkbox = await startQuietly(flags.world)

  const date = new Date().toISOString()
  const summaries: ScenarioSummary[] = []
  try {
    const scenarios = await withData(flags.policy, async (policy = {}) => {
      const all = scenariosOf(policy)
      settleSeal(
        settings,
        all.map(({ policy }) => policy),
      )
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
        const result = settings.interrupted.aborted
          ? undefined
          : await runOnce(sinkbox, scenario, runs.length + 1, settings)
        if (!result || settings.interrupted.aborted) throw new InputError('Interrupted.')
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
  const shown = shownCommand(command, runs)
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
