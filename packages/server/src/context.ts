import type { Limits, Sink, Vocabulary } from '@sinkbox/core'
import type { Addresses } from './addresses.ts'
import type { Flights } from './flights.ts'
import type { Journal } from './journal/journal.ts'
import type { Metrics } from './metrics.ts'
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
  addresses: Addresses
  metrics: Metrics
  /** Why a callback may not go to this URL, if it may not. */
  blocks(url: URL): string | undefined
  /** Tells the person who runs the server about something that no verdict can carry. */
  warn(message: string): void
}
