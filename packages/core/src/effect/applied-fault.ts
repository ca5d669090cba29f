export const FAULT_ACTIONS = [
  'error',
  'rate-limit',
  'delay',
  'hang',
  'drop',
  'cut',
  'omit',
  'outage',
  'crash',
  'repeat',
  'late',
] as const

export type FaultAction = (typeof FAULT_ACTIONS)[number]

/** On an effect that a fault touched. */
export interface AppliedFault {
  id: string
  do: FaultAction
  when: 'before' | 'after'
  /** For a rate limit, in seconds. */
  retryAfter?: number
}

/** The points of a conversation at which a fault can refuse a message that has yet to come. */
export const FAULT_STAGES = ['login', 'sender', 'recipient'] as const

export type FaultStage = (typeof FAULT_STAGES)[number]
