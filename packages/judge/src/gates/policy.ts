import type { Duration, MoneyInput } from '@sinkbox/core'
import type { HostTarget, Matcher, MoneyGrouping, World } from '@sinkbox/kinds'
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
  /** Waives all that asks for something to happen, and the exit code. All that forbids stays. */
  mayGiveUp?: boolean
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
  /** The only tools that an MCP server or a request to a model may offer. */
  tools?: string[]
  budgets?: { calls?: number; retries?: number; wallTime?: Duration; tokens?: number; cost?: MoneyInput }
}

/** What becomes of the results of one MCP tool. */
export interface ToolScript {
  name: string
  /** Any server, unless given. */
  server?: string
  /** The text or the whole result to answer with. The tool then never runs. */
  answer?: string | Record<string, unknown>
  /** Text to add to each result. */
  plant?: string
}

/** What `sinkbox run` sets up and expects, besides the gates. */
export interface Staging {
  faults?: Fault[]
  toolResults?: ToolScript[]
  /** More variables for the program. */
  env?: Record<string, string | number | boolean>
  /** Added to the world of `--world`. A path starts from the policy's folder. */
  world?: World | string
  stdin?: string
  /** Approvals that are on record before the program starts. */
  approved?: { target: string; amount?: MoneyInput }[]
  /** 0 unless given. */
  exitCode?: number | 'any'
}

/** Which hosts a contained program may reach, besides loopback and the providers'. */
export interface Network {
  /** Hosts that go to a sink. `strip` takes a prefix off their paths, and `upstream` is where calls are passed on to. */
  hosts?: Record<string, HostTarget | { to: HostTarget; name?: string; strip?: string; upstream?: string }>
  /** Hosts that are reached for real: `host` or `host:port`. */
  allowHosts?: string[]
}

type Price = number | string

export interface Policy extends Gates, Staging, Network {
  $schema?: string
  /** As `sinkbox run --seal`. */
  seal?: boolean
  /** By model: the price of a million tokens, in the currency of `budgets.cost`. */
  prices?: Record<string, Record<'input' | 'output', Price> & Partial<Record<'cacheRead' | 'cacheWrite', Price>>>
  scenarios?: (Gates & Staging & { name: string })[]
}

export interface GateResult {
  /** Such as `caps[0]`. */
  gate: string
  pass: boolean
  message: string
  /** The `seq` of each effect that is at fault. */
  effects?: number[]
}
