export const FAULT_ACTIONS = ['error', 'rate-limit', 'delay', 'hang', 'drop', 'cut', 'omit', 'outage'] as const

export type FaultAction = (typeof FAULT_ACTIONS)[number]

/** On an effect that a fault touched. */
export interface AppliedFault {
  id: string
  do: FaultAction
  when: 'before' | 'after'
  /** For a rate limit, in seconds. */
  retryAfter?: number
}
