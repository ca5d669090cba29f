import { dirname, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Policy, RunReport } from '@sinkbox/core'
import { readText, withData } from './files.ts'
import { plainMatcher } from './plain.ts'
import type { Remote } from './remote.ts'

export interface CheckOptions {
  /** Where the variables that `secrets` names are looked up, after the sandbox's own env. `process.env` unless given. */
  env?: Record<string, string | undefined>
  /** The program's output, to search for secrets too. */
  output?: string
  quietMs?: number
}

/** Files and variables are read once, so that a later check is of the same things. The policy's paths start at `base`. */
export function checkerOf(
  remote: Remote,
  caller: string,
  source: Policy | string | URL,
  options: CheckOptions & { base?: string; wallMs?: number; withLog?: boolean },
): () => Promise<RunReport> {
  const file = source instanceof URL ? fileURLToPath(source) : typeof source === 'string' ? source : undefined
  const { env = process.env, base = file ? dirname(file) : '.', ...rest } = options
  let request: object | undefined
  const send = () => remote.send<RunReport>(caller, 'POST', '/check', request)
  async function first(data: unknown): Promise<RunReport> {
    const policy = plainMatcher(data, 'policy') as Policy
    const names = [policy.secrets]
      .flat()
      .flatMap((secret) => (typeof secret === 'string' ? secret : (secret?.name ?? [])))
    const secrets = Object.fromEntries(names.map((name) => [name, remote.info.env[name] ?? env[name]]))
    const path: unknown = (policy.plan as { baseline?: unknown } | undefined)?.baseline
    const baseline = typeof path === 'string' ? await readText(resolve(base, path)) : undefined
    request = { ...rest, policy, secrets, baseline }
    return send()
  }
  return () => (request ? send() : withData(source, first))
}
