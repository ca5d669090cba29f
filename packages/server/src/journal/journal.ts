import type { Content } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'
import type { Write } from '../sandbox/store.ts'

export interface SandboxSettings {
  id: string
  key: string
  seed: string
  name?: string | undefined
  /** How many effects `default` had taken when this sandbox began. Later ones may be its own, with wrong credentials. */
  defaultSeq: number
  /** The ten phone numbers that it has claimed. */
  phoneBlock?: number
}

/** Where a sandbox stands, apart from its log and its rows. */
export interface Checkpoint {
  erased: number
  lost?: number
  hasLostEarlier?: boolean
  closedAfter?: number
  asserted?: boolean
  window?: {
    startSeq: number
    step?: string
    bounds: object[]
    policies?: { policy: unknown }[]
    outer?: { startSeq: number; step?: string }
  }
}

/** One atomic change to a sandbox. */
export interface Commit {
  /** 1, 2, 3… within its sandbox. */
  number: number
  entries: { effect: Effect; content: Content }[]
  writes: Write[]
  /** Empty the sandbox first. */
  fromScratch?: boolean
  /** The writes are where the test starts from, so they go into the baseline too. */
  seeding?: boolean
  /** The baseline becomes the present state. */
  rebase?: boolean
  /** Forget the effects up to this `seq`. */
  dropThrough?: number
  checkpoint?: Checkpoint
}

/** The fold of a sandbox's commits. */
export interface StoredSandbox {
  settings: SandboxSettings
  commits: number
  checkpoint: Checkpoint
  effects: Effect[]
  rows: Write[]
  baseline: Write[]
}

/** Where commits are kept. A sandbox applies a commit, and a sender hears of it, only after `append` resolves. */
export interface Journal {
  /** Whether contents count against the server's memory limit. */
  readonly inMemory: boolean
  /** Rejects, and keeps nothing, unless the commit's number is the sandbox's next. */
  append(sandbox: SandboxSettings, commit: Commit): Promise<void>
  /** Keeps a whole effect in the place of its outline, if that is still there. It is no commit: it adds no fact. */
  fillIn(sandbox: string, effect: Effect, attachments: readonly Uint8Array[]): Promise<void>
  /** Makes `load` give the sandbox a loss until a later checkpoint is kept. It never throws, and needs no free space. */
  noteLoss(sandbox: string): void
  content(sandbox: string, seq: number): Promise<Content | undefined>
  remove(sandbox: string): Promise<void>
  /** What an earlier server left, oldest first. */
  load(): Promise<StoredSandbox[]>
  close(): Promise<void>
}

export function outOfTurn({ number }: Commit, last: number): Error {
  return new Error(`Commit ${number} does not follow ${last}.`)
}
