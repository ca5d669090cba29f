import type { ParsedPolicy } from '@sinkbox/judge'

export interface PolicyRequest {
  policy: ParsedPolicy
  /** The values of the variables that `secrets` names. */
  secrets: Record<string, string>
  /** The text of the export that `plan.baseline` names. */
  baseline?: string
  output: string
  /** The names that a sealed program looked up. */
  lookups?: string[]
  wallMs?: number
}
