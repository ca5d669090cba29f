import { parseInput } from '@sinkbox/core'
import { type Policy, policySchema } from '@sinkbox/judge'

export interface Scenario {
  name: string
  policy: Policy
}

/** A scenario can add to these, but not take from them: a guardrail holds in every scenario. */
const ADDITIVE = [
  'forbid',
  'allow',
  'requires',
  'caps',
  'approvals',
  'secrets',
  'faults',
  'approved',
  'toolResults',
] as const

export function scenariosOf(given: Policy): Scenario[] {
  parseInput(policySchema, given)
  const { scenarios = [{ name: 'default' }], ...shared } = given
  return scenarios.map(({ name, ...own }: Policy & { name: string }) => {
    const joined = ADDITIVE.flatMap((key) => (shared[key] && own[key] ? [[key, [...shared[key], ...own[key]]]] : []))
    const budgets = shared.budgets && own.budgets && { budgets: { ...shared.budgets, ...own.budgets } }
    const env = shared.env && own.env && { env: { ...shared.env, ...own.env } }
    return { name, policy: { ...shared, ...own, ...Object.fromEntries(joined), ...budgets, ...env } }
  })
}
