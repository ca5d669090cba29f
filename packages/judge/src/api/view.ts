// What the server and the live view say to each other. The two ship together, so this is no public format.
import type { Effect } from '@sinkbox/kinds'
import type { FaultStatus } from './faults.ts'

interface Placed {
  id: string
  sandbox: string
  /** Real time, for ordering across sandboxes. */
  arrivedAt: number
}

/** An effect without its content, so that a long log stays light. */
export interface EffectRow extends Placed, Pick<Effect, 'seq' | 'at' | 'kind' | 'outcome' | 'replayOf'> {
  type: 'effect'
  summary: string
  title?: string
  amount?: string
  /** Why it was refused, or which fault touched it. */
  remark?: string
  warnings: number
  /** For a retry, the `seq` of the first attempt. */
  retryOf?: number
}

/** Something that the test did: a step began, or an assertion failed. */
export interface NoteRow extends Placed {
  type: 'step' | 'failure'
  text: string
}

export type Row = EffectRow | NoteRow

export interface SandboxSummary {
  id: string
  name?: string
  effects: number
  verdict: 'open' | 'closed' | 'passed' | 'failed'
  closed: boolean
  /** How many of its oldest effects are gone. */
  dropped: number
  faults: FaultStatus[]
}

export type ViewMessage =
  /** With `fresh`, the sandbox's earlier rows are gone. */
  | { type: 'rows'; summary: SandboxSummary; rows: Row[]; fresh: boolean }
  | { type: 'deleted'; sandbox: string }
  /** The backlog has all been sent. */
  | { type: 'ready' }
