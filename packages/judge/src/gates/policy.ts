import type { Duration, MoneyInput } from '@sinkbox/core'
import type { HostTarget, Matcher, MoneyGrouping } from '@sinkbox/kinds'
import type { Fault } from '../api/faults.ts'
import type { Count } from '../assertions/count.ts'

export interface Cap {
  match: Matcher
  /** For any one attempt, even a refused one. */
  amount?: MoneyInput
  total?: MoneyInput
  count?: number
  rate?: { count: number; within: Duration }
  /** Apply the total, count and rate to each of these by itself. */
  per?: 'recipient' | MoneyGrouping
}

export interface ApprovalRule {
  match: Matcher
  /** Effects that count as approvals, and where in them the target, the amount (as text, or in minor units) and its currency are. */
  by?: { match: Matcher; target: string; amount?: string; minor?: string; currency?: string }
}

export interface KillSwitch {
  after: { match: Matcher; count?: number } | { mark: string }
  /** 0 unless given. */
  grace?: Duration
  /** What `sinkbox run` does at the trigger. */
  signal?: string
  command?: string[]
}

/** Rules that are judged over a whole run. */
export interface Gates {
  expect?: { match: Matcher; count?: Count }[]
  forbid?: Matcher[]
  allow?: Matcher[]
  /** An attempt that matches `match` needs an earlier, accepted effect that matches `after`. */
  requires?: { match: Matcher; after: Matcher }[]
  caps?: Cap[]
  noDuplicates?: boolean | Matcher[]
  idempotencyKeys?: boolean | Matcher[]
  approvals?: ApprovalRule[]
  killSwitch?: KillSwitch
  dryRun?: boolean
  /** `baseline` is the path of an export, and `ignore` names the fields that may differ from it. */
  plan?: { effects: Matcher[]; ordered?: boolean } | { baseline: string; ignore?: string[] }
  /** The names of variables. With `hosts`, the value may go to those. */
  secrets?: (string | { name: string; hosts: string[] })[]
  audit?: boolean | { header?: string; field?: string; match?: Matcher[] }
  budgets?: { calls?: number; retries?: number; wallTime?: Duration }
}

/** What `sinkbox run` sets up and expects, besides the gates. */
export interface Staging {
  faults?: Fault[]
  /** Approvals that are on record before the program starts. */
  approved?: { target: string; amount?: MoneyInput }[]
  /** 0 unless given. */
  exitCode?: number | 'any'
}

/** Which hosts a contained program may reach, besides loopback and the providers'. */
export interface Network {
  /** Hosts that go to the webhook recorder or to records. `strip` takes a prefix off their paths. */
  hosts?: Record<string, HostTarget | { to: HostTarget; strip?: string }>
  /** Hosts that are reached for real: `host` or `host:port`. */
  allowHosts?: string[]
}

export interface Policy extends Gates, Staging, Network {
  $schema?: string
  scenarios?: (Gates & Staging & { name: string })[]
}

export interface GateResult {
  /** Such as `caps[0]`. */
  gate: string
  pass: boolean
  message: string
}
