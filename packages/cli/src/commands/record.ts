import { rm } from 'node:fs/promises'
import { writeJson } from '@sinkbox/client/internal'
import { counted, InputError, listed, printable, quote } from '@sinkbox/core'
import { Command, Option } from 'commander'
import { commaList, flag } from './flags.ts'

export function recordCommand(): Command {
  return (
    new Command('record')
      .description(
        "pass a program's calls to the named hosts on FOR REAL, and save them as HAR with credentials masked",
      )
      .usage('--allow-host <host> --out <file> -- <command...>')
      .argument('<command...>', 'the program and its arguments')
      // No variable stands in for this flag, so that only what is typed goes out.
      .addOption(
        new Option(
          '--allow-host <host>',
          'a host to call for real, or <host>=<URL> to send its calls there; may be repeated',
        )
          .argParser(commaList)
          .makeOptionMandatory(),
      )
      .addOption(flag('--out <file>', 'the HAR file').makeOptionMandatory())
      .action(run)
  )
}

function hostOf(given: string): [host: string, upstream: string | undefined] {
  const [, host, upstream] = /^([\w.-]+)(?:=(https?:\/\/.+))?$/.exec(given) ?? []
  if (/^(?:localhost|127\.[\d.]+)(?:[:=]|$)/.test(given))
    throw new InputError(
      `A program reaches ${given} directly, unrecorded. Have it call a name, and pass --allow-host api.test=http://${given.replace(/=.*/, '')}`,
    )
  if (!host || (upstream && !URL.canParse(upstream)))
    throw new InputError(`--allow-host takes a host name with no port, or <host>=<URL>, but got ${quote(given)}.`)
  return [host, upstream]
}

async function run(command: string[], { allowHost, out }: { allowHost: string[]; out: string }): Promise<void> {
  const hosts = new Map(allowHost.map(hostOf))
  // Real calls can't be made again, so a place that can't be written shows first.
  await writeJson(`${out}.partial`, {})
  await rm(`${out}.partial`)
  const { har, calls, blocked, code } = await (await import('../record/record.ts')).record(command, hosts)
  const unanswered = calls.filter(({ status }) => status === 0).length
  if (blocked.length > 0) console.error(`sinkbox: Blocked the calls to ${printable(listed(blocked))}.`)
  if (calls.length === 0)
    throw new InputError(`The program made no call to ${listed([...hosts.keys()], 'or')}, so ${out} was not written.`)
  await writeJson(out, har)
  console.error(
    `sinkbox: Saved ${counted(calls.length, 'real call')} to ${out}${unanswered > 0 ? `, ${unanswered} with no answer` : ''}. Credentials are masked by their names, and personal data is not, so read it before you share it.`,
  )
  process.exitCode = code ?? 2
}
