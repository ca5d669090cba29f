import type { Effect, Kind } from '@sinkbox/kinds'

/** What came of a HEAD request. Without a `status`, `problem` says why there was no answer, or no request. */
export interface Probed {
  isTried: boolean
  status?: number
  /** Where a redirect leads. */
  location?: string
  problem?: string
}

/** Sends a HEAD request, if the URL is on loopback or an allowed host. It never rejects. */
export type Probe = (url: URL) => Promise<Probed>

/** A sink that finds out more about an effect, but only when asked, since that is slow or calls the app. */
export interface RunsChecks {
  /** By kind, and then by the name that a clause gives as its `check`. */
  checks: Partial<Record<Kind, Record<string, (effect: Effect, probe: Probe) => Promise<unknown>>>>
}
