import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { basename, dirname, relative } from 'node:path'
import { SinkboxAssertionError } from '@sinkbox/client'
import { readMirror, writeJson } from '@sinkbox/client/internal'
import { InputError, within } from '@sinkbox/core'
import type { Source } from '@sinkbox/mirror-maker'
import { Command, Option } from 'commander'
import { start } from '../server/start.ts'
import { flag, wholeNumber } from './flags.ts'

interface Flags {
  name?: string
  out?: string
  force?: boolean
  host?: string
  mcp?: boolean
  check?: string
  min?: number
  worldOut?: string
}

const loadMaker = () => import('@sinkbox/mirror-maker')

export function mirrorCommand(): Command {
  return (
    new Command('mirror')
      .description('make a stateful stand-in for an API from its description, its traffic or its tools, or check one')
      .usage(
        '<sources...> --name <name> [--out <file>] [--mcp -- <command...>]\n       sinkbox mirror --check <session.har> <mirror file>',
      )
      .argument('[sources...]', 'OpenAPI or Swagger, HAR files, Sinkbox exports')
      .addOption(flag('--name <name>', 'what worlds and matchers call it'))
      .addOption(flag('--out <file>', 'where to write it (<name>.mirror.json)'))
      .addOption(flag('--force', 'replace that file if it is there'))
      // SINKBOX_HOST is the address that a server listens on.
      .addOption(new Option('--host <host>', 'of the API, if the traffic has several'))
      .addOption(flag('--mcp', 'list the tools of the MCP server whose command follows --; none is called'))
      .addOption(flag('--check <session>', 'play this recording against the mirror, and say how much agrees'))
      .addOption(flag('--min <percent>', 'with --check: fail if fewer steps agree', wholeNumber))
      .addOption(flag('--world-out <file>', 'with --check: write a world with the state that the recording read'))
      .action((words: string[], flags: Flags) =>
        flags.check === undefined ? make(words, flags) : check(flags.check, words, flags),
      )
  )
}

async function sourcesOf(words: string[], { mcp }: Flags): Promise<Source[]> {
  const { readSource } = await loadMaker()
  const command = mcp && process.argv.includes('--') ? process.argv.slice(process.argv.indexOf('--') + 1) : []
  if (mcp && command.length === 0) throw new InputError("--mcp needs the server's command after --.")
  const sources: Source[] = []
  for (const path of words.slice(0, words.length - command.length)) sources.push(await readSource(path))
  if (mcp) sources.push({ tools: await (await import('../mcp/list-tools.ts')).listTools(command) })
  if (sources.length === 0)
    throw new InputError('Name a description, a HAR file or an export, or add --mcp -- <command>.')
  return sources
}

function refuseToReplace(path: string | undefined, force?: boolean): void {
  if (path !== undefined && existsSync(path) && !force)
    throw new InputError(`${path} is there already, and may have corrections in it. Add --force to replace it.`)
}

async function make(words: string[], flags: Flags): Promise<void> {
  const { name, host, out = `${name}.mirror.json` } = flags
  if (flags.min !== undefined || flags.worldOut !== undefined)
    throw new InputError('--min and --world-out go with --check.')
  if (!name || !/^[\w-]{1,100}$/.test(name))
    throw new InputError('Give the mirror a --name of letters, digits, "_" and "-".')
  refuseToReplace(out, flags.force)
  const { makeMirror, mirrorText, summaryOf } = await loadMaker()
  const made = await makeMirror(await sourcesOf(words, flags), { name, host })
  await mkdir(dirname(out), { recursive: true })
    .then(() => writeFile(out, mirrorText(made.file)))
    .catch(({ code }: NodeJS.ErrnoException) => {
      throw new InputError(`Cannot write ${out} (${code}).`)
    })
  console.log(`${summaryOf(made)}\n\nWrote ${out}. To serve it, put this in a world: mirrors: { ${name}: ${out} }`)
}

async function check(
  session: string,
  [path, another]: string[],
  { host, min, worldOut, force, name: given }: Flags,
): Promise<void> {
  if (path === undefined || another !== undefined)
    throw new InputError('Name one mirror file: sinkbox mirror --check session.har crm.mirror.json')
  refuseToReplace(worldOut, force)
  const { agreementText, callsTo, checkMirror, readSource, worldOf } = await loadMaker()
  const source = await readSource(session)
  if (!('traffic' in source)) throw new InputError(`${session} is neither a HAR file nor an export.`)
  const { calls, notes } = within(session, () => callsTo(source.traffic, host))
  const file = (await readMirror(path)) as { name?: string }
  const name = given ?? file.name ?? basename(path).replace(/\..*/, '')
  const world = within(path, () => worldOf(file, calls, name, relative(dirname(worldOut ?? ''), path)))

  await using sinkbox = await start({ onWarning() {} })
  const agreement = await checkMirror(sinkbox, file, calls)
  console.log([...notes, agreementText(agreement)].join('\n\n'))
  if (worldOut !== undefined) {
    await writeJson(worldOut, world)
    console.log(`\nWrote ${worldOut}. It holds the recorded values, personal ones too.`)
  }
  if (min !== undefined && (agreement.steps === 0 || 100 * agreement.agreeing < min * agreement.steps))
    throw new SinkboxAssertionError(`Fewer than ${min}% of the steps agree.`)
}
