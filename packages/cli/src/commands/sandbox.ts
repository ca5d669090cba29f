import { Api, withWorld } from '@sinkbox/client/internal'
import { shellQuote } from '@sinkbox/core'
import type { SandboxInfo } from '@sinkbox/judge'
import { Command } from 'commander'
import {
  duration,
  flag,
  type SandboxFlags,
  type ServerFlags,
  withBox,
  withSandboxFlags,
  withServerFlags,
} from './flags.ts'

export function newCommand(): Command {
  return withServerFlags(new Command('new'))
    .description('make a sandbox and print its env, for: eval "$(sinkbox new)"')
    .addOption(flag('--name <name>', 'shown in reports'))
    .addOption(flag('--world <file>', 'JSON or YAML to start from'))
    .addOption(flag('--seed <text>', "fixes the providers' ids"))
    .addOption(flag('--json', 'print its id and env as JSON'))
    .action(
      async ({
        url,
        token,
        json,
        ...given
      }: ServerFlags & { name?: string; world?: string; seed?: string; json?: boolean }) => {
        // Not through `Sinkbox`, which would close the sandbox as this process ends.
        const api = new Api(url, { token })
        const info = await withWorld(given.world, (world) =>
          api.json<SandboxInfo>('POST', '/api/sandboxes', { ...given, world }),
        ).finally(() => api.close())
        const variables = Object.entries({ SINKBOX_SANDBOX: info.id, ...info.env })
        console.log(
          json
            ? JSON.stringify(info)
            : variables.map(([key, value]) => `export ${key}=${shellQuote(value)}`).join('\n'),
        )
      },
    )
}

export function closeCommand(): Command {
  return withSandboxFlags(new Command('close'))
    .description("check a sandbox's upper bounds again, and refuse further traffic")
    .addOption(flag('--quiet <duration>', 'how long the sandbox must be silent first', duration).default(0))
    .action(async (flags: SandboxFlags & { quiet: number }) => {
      await withBox(flags, (box) => box.close({ quietMs: flags.quiet }))
      console.log(`Passed: every standing bound of sandbox ${flags.sandbox} held.`)
    })
}
