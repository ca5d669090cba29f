import type { Matcher } from '@sinkbox/kinds'

/** Which attempts a fault picks, among those that its matcher selects. */
export interface FaultTiming {
  /** How many times it fires. 1 unless given; with `probability`, and for an outage, `always`. */
  times?: number | 'always'
  /** Let this many pass first. `skip: 2` picks the third call. */
  skip?: number
  /** From 0 to 1. The same calls are picked in each run with the same `seed`, or else the same sandbox seed. */
  probability?: number
  seed?: string | number
  /** Without this, a fault that never fired fails the sandbox's close. */
  optional?: boolean
}

interface Named {
  /** The name that a fault search gave a call: its kind, action and target. */
  call: string
}

type Aimed = FaultTiming & {
  /** `before` the commit, nothing happens. `after` it, the call took effect and only the reply suffers. */
  when?: 'before' | 'after'
} & ({ /** Selects attempts of every outcome, unless it names one. */ match: Matcher } | Named)

/** A scripted failure. */
export type Fault =
  | (Aimed & {
      do: 'error'
      /** An HTTP status, or an SMTP reply code. 500 or 451 unless given. */
      status?: number
      /** The provider's own error code. */
      code?: string | number
      message?: string
      /** Refuse this one recipient of a mail, and take it for the others. */
      recipient?: string
      /** Refuse an SMTP mail before its message: at AUTH, at MAIL FROM, or at each RCPT TO. */
      stage?: 'login' | 'sender' | 'recipient'
      /** The idempotency key remembers the error, as it does for a 500 from inside Stripe. */
      saved?: boolean
    })
  | (Aimed & { do: 'rate-limit' /** Seconds. 1 unless given. */; retryAfter?: number })
  | (Aimed & { do: 'delay'; delayMs: number })
  | (Aimed & {
      do: 'hang' | 'drop' | 'cut' | 'crash' /** For a hang: drop the connection after this long. */
      delayMs?: number
    })
  | (FaultTiming & Named & { do: 'repeat' | 'late' })
  | (Aimed & { do: 'omit' /** A field of the JSON reply, such as `status` or `data.0.id`. */; field: string })
  | (FaultTiming & Partial<Named> & { do: 'outage' /** Every sink, unless given. */; sink?: string })

export interface FaultStatus {
  id: string
  /** In words. */
  description: string
  fired: number
  /** It can still fire. */
  armed: boolean
}
