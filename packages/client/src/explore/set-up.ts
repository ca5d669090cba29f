import { resolve } from 'node:path'
import type { Policy } from '@sinkbox/judge'
import { withMirrors } from '../files/mirrors.ts'
import type { Box } from '../sandbox/box.ts'

/** Gives a sandbox the world, faults, approvals and tool results of a policy, whose paths start from `base`. */
export async function setUp(box: Box, policy: Policy, base: string): Promise<void> {
  const { world, faults = [], approved = [], toolResults = [] } = policy
  if (world !== undefined)
    await box.seed(typeof world === 'string' ? resolve(base, world) : ((await withMirrors(world, base)) ?? {}))
  for (const fault of faults) await box.faults.add(fault)
  for (const approval of approved) await box.approve(approval)
  for (const script of toolResults) await box.scriptTool(script)
}
