import type { Box, Sinkbox } from '@sinkbox/client'
import { setUp } from '@sinkbox/client/internal'
import { InputError } from '@sinkbox/core'
import { startProgram } from '../program/program.ts'
import type { Program } from '../program/supervise.ts'
import { Door } from '../seal/door.ts'
import { startSealed } from '../seal/sealed-program.ts'
import type { Scenario } from './scenarios.ts'

export interface RunSettings {
  command: string[]
  allowHosts: string[]
  seal: boolean
  /** The ports of the host's loopback that a sealed program may reach. */
  allowPorts: number[]
  timeoutMs: number
  seed: string
  /** The folder that the policy's paths start from. */
  base: string
  interrupted: AbortSignal
}

export interface Stage extends Disposable {
  box: Box
  /** Where the policy's secrets are looked up. */
  env: NodeJS.ProcessEnv
  start(): Program
}

/** In a seal, a program reaches Sinkbox by every host's own name, and no other proxy at all. */
const PROXY_VARIABLE = /^(?:https?|all)_proxy$/i

/** A sandbox with all that a scenario sets up. Whatever is wrong with the policy shows here. */
export async function stage(
  sinkbox: Sinkbox,
  { name, policy }: Scenario,
  number: number,
  settings: RunSettings,
): Promise<Stage> {
  const { command, timeoutMs, allowPorts, base } = settings
  const box = await sinkbox.sandbox({ name: `${name} ${number}`, seed: `${settings.seed}-${number}` })
  const door = settings.seal ? new Door() : undefined
  try {
    await setUp(box, policy, base)
    // The program is not told where the control port is, or its token.
    const isKept = (variable: string) => !variable.startsWith('SINKBOX_') && !(door && PROXY_VARIABLE.test(variable))
    const own = Object.entries(policy.env ?? {}).map(([variable, value]) => [variable, String(value)])
    const given = { ...process.env, ...Object.fromEntries(own) }
    const inherited = Object.fromEntries(
      Object.entries(given).filter(([variable]) => isKept(variable)),
    ) as NodeJS.ProcessEnv
    const allowHosts = [...(policy.allowHosts ?? []), ...settings.allowHosts]
    const network = { hosts: policy.hosts, allowHosts, takeDefault: true, doorPort: await door?.open() }
    const containment = await box.openProxy(network, inherited)
    refuseOverrides(Object.keys(policy.env ?? {}), box.env)

    await box.report(policy, { base, env: given })

    const invocation = { command, timeoutMs, stdin: policy.stdin, env: { ...inherited, ...containment.env } }
    return {
      box,
      env: given,
      start: () => (door ? startSealed(invocation, { containment, allowPorts, door }) : startProgram(invocation)),
      [Symbol.dispose]: () => door?.close(),
    }
  } catch (error) {
    door?.close()
    await box.close().catch(() => {})
    throw error
  }
}

function refuseOverrides(variables: string[], sandboxEnv: object): void {
  const taken = variables.find((variable) => variable in sandboxEnv || variable.startsWith('SINKBOX_'))
  if (taken) throw new InputError(`env: Sinkbox sets ${taken} itself, to lead the program to its sandbox.`)
}
