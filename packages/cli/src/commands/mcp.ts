import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { InputError } from '@sinkbox/core'
import { Command, Option } from 'commander'
import { findRun, serverEnv } from '../mcp/find-run.ts'
import { Wrapper } from '../mcp/wrapper.ts'
import { flag } from './flags.ts'

export function mcpCommand(): Command {
  return new Command('mcp')
    .description("stand in an agent's MCP configuration in place of a server's command, and log each call to it")
    .usage('--name <name> -- <command...>\n       sinkbox mcp --mirror <name>')
    .argument('[command...]', "the MCP server's command and its arguments")
    .addOption(flag('--name <name>', 'what matchers and reports call the server'))
    .addOption(
      new Option('--mirror <name>', "serve the tools of this mirror of the sandbox's, in place of a real server"),
    )
    .addOption(new Option('--serve-at <url>').hideHelp())
    .action(mcp)
}

async function mcp(
  command: string[],
  { mirror, name = mirror, serveAt }: { name?: string; mirror?: string; serveAt?: string },
): Promise<void> {
  if (name === undefined || (mirror === undefined) === (command.length === 0))
    throw new InputError('Give --name and a command after --, or else --mirror.')
  if (mirror === undefined) return wrap(command, name)
  if (serveAt) return (await import('../mcp/mirror-server.ts')).serveMirror(name, serveAt)
  // The mirror's server is wrapped like a real one, so its calls are `tool` effects too.
  const url = `${findRun().url.replace('/mcp/', '/mirrors/')}/${encodeURIComponent(mirror)}`
  return wrap([process.execPath, process.argv[1] ?? '', 'mcp', '--mirror', mirror, '--serve-at', url], name)
}

async function wrap([file = '', ...args]: string[], name: string): Promise<void> {
  if (!/^\w[\w.-]*$/.test(name)) throw new InputError('--name takes letters, digits, ".", "_" and "-".')
  const { url, contained } = findRun()
  const server = spawn(file, args, { env: serverEnv(process.env, contained), stdio: ['pipe', 'pipe', 'inherit'] })
  await once(server, 'spawn').catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot run ${file} (${code}).`)
  })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => server.kill(signal))

  const wrapper = new Wrapper(`${url}/stdio/${name}`, {
    toServer: (line) => server.stdin.write(`${line}\n`),
    toAgent: (line) => process.stdout.write(`${line}\n`),
  })
  server.stdin.on('error', () => {})
  createInterface({ input: server.stdout }).on('line', (line) => wrapper.fromServer(line))
  async function readAgent(): Promise<void> {
    for await (const line of createInterface({ input: process.stdin })) if (line.trim()) await wrapper.fromAgent(line)
    await wrapper.settle(false)
    server.stdin.end()
  }
  void readAgent()

  const [code] = await once(server, 'close')
  process.stdin.destroy()
  await wrapper.settle(true)
  process.exitCode = code ?? 1
}
