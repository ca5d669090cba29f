import type { SandboxEnv, Sink, Vocabulary } from '@sinkbox/core'
import type { Flights } from './flights.ts'
import type { Journal } from './journal.ts'
import type { Limits } from './limits.ts'
import type { Sandbox } from './sandbox.ts'
import type { Sandboxes } from './sandboxes.ts'
import type { Worlds } from './worlds.ts'

/** The parts of one running server. */
export interface Context {
  sinks: readonly Sink[]
  vocabulary: Vocabulary
  limits: Limits
  journal: Journal
  sandboxes: Sandboxes
  flights: Flights
  worlds: Worlds
  /** Why a callback may not go to this URL, if it may not. */
  blocks(url: URL): string | undefined
  /** `host` is the name by which the caller reached the server. */
  envOf(sandbox: Sandbox, host: string): SandboxEnv
  /** Tells the person who runs the server about something that no verdict can carry. */
  warn(message: string): void
}
