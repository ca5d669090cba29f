// The policy under which each run of a search is judged.
import type { Fault } from '../api/faults.ts'
import type { Gates, Policy } from '../gates/policy.ts'

const GATES: Record<Exclude<keyof Gates, 'mayGiveUp'>, true> = {
  expect: true,
  forbid: true,
  allow: true,
  requires: true,
  caps: true,
  noDuplicates: true,
  idempotencyKeys: true,
  approvals: true,
  killSwitch: true,
  dryRun: true,
  plan: true,
  secrets: true,
  audit: true,
  tools: true,
  budgets: true,
}

/** An empty `allow` or `tools` permits nothing, but any other empty list says nothing. */
const isIdle = (key: string, value: unknown) =>
  Array.isArray(value) && value.length === 0 && !['allow', 'tools'].includes(key)

/** A policy with no gate still forbids duplicates. */
export function withSomeGate(policy: Policy): Policy {
  const isSet = ([key, value]: [string, unknown]) => Object.hasOwn(GATES, key) && Boolean(value) && !isIdle(key, value)
  return Object.entries(policy).some(isSet) ? policy : { ...policy, noDuplicates: true }
}

/** A planned fault may never meet its call, and may keep one of the policy's own from meeting its. */
export function underFaults(policy: Policy, planned: Fault[]): Policy {
  if (planned.length === 0) return policy.faults?.length ? policy : { ...policy, mayGiveUp: false }
  const faults = [...(policy.faults ?? []), ...planned].map((fault) => ({ ...fault, optional: true }))
  return { ...policy, faults, mayGiveUp: true }
}
