import { writeFile } from 'node:fs/promises'
import { fabricateWorld, SinkboxAssertionError } from '@sinkbox/client'
import { readText } from '@sinkbox/client/internal'
import { counted, InputError, within } from '@sinkbox/core'
import { type Difference, diffRuns, hasFields, OLDER_EXPORT, parseExport, tracesOf } from '@sinkbox/judge'
import { Command } from 'commander'
import { start } from '../server/start.ts'
import { commaList, flag, type SandboxFlags, wholeNumber, withBox, withSandboxFlags } from './flags.ts'

async function readExport(file: string) {
  const text = await readText(file)
  return { text, recording: within(file, () => parseExport(text)) }
}

function conclude(differences: Difference[], same: string): void {
  if (differences.length === 0) {
    console.log(same)
    return
  }
  console.log(differences.map(({ text }) => text).join('\n'))
  throw new SinkboxAssertionError(`${counted(differences.length, 'difference')}.`)
}

export function exportCommand(): Command {
  return withSandboxFlags(new Command('export'))
    .description("write a sandbox's world and log as JSON Lines")
    .addOption(flag('--out <file>', 'instead of standard output'))
    .action(async (flags: SandboxFlags & { out?: string }) => {
      const text = await withBox(flags, (box) => box.export())
      if (flags.out === undefined) {
        process.stdout.write(text)
        return
      }
      await writeFile(flags.out, text).catch((error: NodeJS.ErrnoException) => {
        throw new InputError(`Cannot write ${flags.out} (${error.code}).`)
      })
    })
}

export function replayCommand(): Command {
  return new Command('replay')
    .description("send an export's requests into a fresh sandbox, and report any outcome that differs")
    .argument('<file>', 'from sinkbox export')
    .action(async (file: string) => {
      const { text, recording } = await readExport(file)
      await using sinkbox = await start({ onWarning() {} })
      const { differences } = await sinkbox.replay(text)
      conclude(differences, `Replayed ${counted(tracesOf(recording).length, 'effect')}: every outcome is the same.`)
    })
}

export function diffCommand(): Command {
  return new Command('diff')
    .description('show the effects that run B added, lacks, changed or reordered')
    .argument('<a>', 'an export')
    .argument('<b>', 'another')
    .addOption(flag('--ignore <fields>', 'fields that may differ, such as attachments,headers', commaList))
    .action(async (a: string, b: string, { ignore }: { ignore?: string[] }) => {
      const [before, after] = await Promise.all([readExport(a), readExport(b)])
      const left = tracesOf(before.recording)
      const right = tracesOf(after.recording)
      if (!hasFields([...left, ...right])) console.error(`sinkbox: ${OLDER_EXPORT}`)
      conclude(diffRuns(left, right, ignore), 'The runs are the same.')
    })
}

export function saveCommand(): Command {
  return withSandboxFlags(new Command('save'))
    .description("save a sandbox's state as a world to start from")
    .argument('<name>', 'the file is <dir>/<name>.json')
    .addOption(flag('--dir <folder>', 'where worlds are kept').default('worlds'))
    .action(async (name: string, flags: SandboxFlags & { dir: string }) => {
      console.log(`Saved ${await withBox(flags, (box) => box.saveWorld(name, { dir: flags.dir }))}`)
    })
}

export function fabricateCommand(): Command {
  return new Command('fabricate')
    .description('print a world of made-up customers, orders and payments')
    .addOption(flag('--customers <n>', 'how many', wholeNumber).default(10))
    .addOption(flag('--seed <text>', 'the same seed gives the same world').default('0'))
    .action((flags: { customers: number; seed: string }) => console.log(JSON.stringify(fabricateWorld(flags), null, 2)))
}
