export interface Limits {
  /** The most effects that one sandbox records. */
  maxEffects: number
  /** The largest HTTP body, as sent and after inflating. */
  maxBodyBytes: number
  /** How long a closed sandbox can still be read. */
  closedLifetimeMs: number
}

export const DEFAULT_LIMITS: Limits = {
  maxEffects: 250_000,
  maxBodyBytes: 25 * 1024 * 1024,
  closedLifetimeMs: 10 * 60_000,
}
