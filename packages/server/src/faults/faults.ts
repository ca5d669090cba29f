import { createHash } from 'node:crypto'
import { type AppliedFault, comparableAddress, doubtIn, type FaultStage, surely } from '@sinkbox/core'
import { type CompiledMatcher, callNameOf, cannotTell, compileMatcher, type FaultStatus } from '@sinkbox/judge'
import type { Transaction } from '@sinkbox/sink-kit'
import type { OpenTransaction } from '../pipeline/transaction.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { type FaultSpec, isForCallbacks, stageOf } from './schema.ts'

export interface ArmedFault {
  id: string
  spec: FaultSpec
  /** How many attempts it has matched, and how many of those it hit. */
  seen: number
  fired: number
  lifted?: boolean
  /** Why it let an attempt pass that it may have been meant for. */
  doubt?: string
}

export const faultsOf = (transaction: Transaction) => transaction.table<ArmedFault>('server.faults')

const matchers = new WeakMap<FaultSpec, CompiledMatcher>()

/** Any outcome by default: the retry of a dropped reply is a replay, and may be dropped too. */
function matcherOf(spec: FaultSpec): CompiledMatcher {
  const matcher = matchers.get(spec) ?? compileMatcher(spec.match ?? {}, { outcome: 'any' })
  matchers.set(spec, matcher)
  return matcher
}

export function arm(transaction: Transaction, spec: FaultSpec): { id: string } {
  const id = `fault_${faultsOf(transaction).all().length + 1}`
  faultsOf(transaction).set(id, { id, spec, seen: 0, fired: 0 })
  return { id }
}

export function isArmed({ spec, fired, lifted }: ArmedFault): boolean {
  const { times = spec.do === 'outage' || spec.probability ? 'always' : 1 } = spec
  return !lifted && (times === 'always' || fired < times)
}

export function armedFaultsIn(sandbox: Sandbox): ArmedFault[] {
  return sandbox.read((transaction) => faultsOf(transaction).all().filter(isArmed))
}

export function appliedFaultOf({ id, spec }: ArmedFault): AppliedFault {
  const { when = spec.do === 'omit' || spec.do === 'crash' ? 'after' : 'before', retryAfter = 1 } = spec
  return { id, do: spec.do, when, ...(spec.do === 'rate-limit' && { retryAfter }) }
}

export function statusOf(fault: ArmedFault): FaultStatus {
  const { id, spec, fired } = fault
  const point = spec.recipient ? `, for ${spec.recipient}` : spec.stage ? `, at its ${spec.stage}` : ''
  const aim = `${appliedFaultOf(fault).when} the ${spec.call ?? matcherOf(spec).describe()}${point}`
  const description = spec.do === 'outage' ? `outage of ${spec.sink ?? 'every sink'}` : `${spec.do} ${aim}`
  return { id, description, fired, armed: isArmed(fault) }
}

export interface Target {
  sink: string | undefined
  /** The attempt is only one stage of a mail that has yet to come. */
  stage?: FaultStage
  recipient?: string
  /** Whether the reply has this field to omit. */
  hasField(field: string): boolean
}

/**
 * Picks the fault, if any, that hits what the transaction has recorded: the earliest armed that is due.
 * `count` writes the tallies. It comes apart so that the caller can first throw the attempt's own writes away.
 */
export function pickFault(
  transaction: OpenTransaction,
  seed: string,
  target: Target,
): { hit?: ArmedFault; count(): void } {
  const concerns = (fault: ArmedFault) => {
    const { recipient, sink = target.sink, field } = fault.spec
    const sameRecipient = !recipient || comparableAddress(recipient) === comparableAddress(target.recipient ?? '')
    const samePoint = sameRecipient && stageOf(fault.spec) === target.stage
    return (
      isArmed(fault) &&
      !isForCallbacks(fault.spec) &&
      samePoint &&
      sink === target.sink &&
      (!field || target.hasField(field))
    )
  }
  const { effects } = transaction
  const concerned = faultsOf(transaction).all().filter(concerns)
  const [first] = effects
  // An outage begins at its call, and then hits all others too.
  const matching = concerned.filter(({ spec, fired }) =>
    spec.call
      ? (spec.do === 'outage' && fired > 0) || (first && callNameOf(first) === spec.call)
      : effects.some((effect) => surely(matcherOf(spec).ask(effect))),
  )
  const undecided = concerned.flatMap((fault) => {
    const { ask } = matcherOf(fault.spec)
    const open = matching.includes(fault) || fault.doubt ? undefined : effects.find((effect) => doubtIn(ask(effect)))
    return open ? [{ ...fault, doubt: cannotTell(open, ask(open)) }] : []
  })
  const hit = matching.find(
    ({ id, spec, seen }) =>
      seen >= (spec.skip ?? 0) && chance(`${spec.seed ?? seed} ${id} ${seen}`) < (spec.probability ?? 1),
  )
  return {
    hit,
    count() {
      for (const fault of undecided) faultsOf(transaction).set(fault.id, fault)
      tally(transaction, matching, hit)
    },
  }
}

/** The fault, if any, that delivers the callback of this name twice or late. */
export function pickCallbackFault(transaction: Transaction, name: string): AppliedFault | undefined {
  const matching = faultsOf(transaction)
    .all()
    .filter((fault) => isArmed(fault) && isForCallbacks(fault.spec) && fault.spec.call === name)
  const hit = matching.find(({ spec, seen }) => seen >= (spec.skip ?? 0))
  tally(transaction, matching, hit)
  return hit && appliedFaultOf(hit)
}

function tally(transaction: Transaction, matching: ArmedFault[], hit: ArmedFault | undefined): void {
  for (const fault of matching)
    faultsOf(transaction).set(fault.id, {
      ...fault,
      seen: fault.seen + 1,
      fired: fault.fired + (fault === hit ? 1 : 0),
    })
}

/** From 0 up to 1, and the same for the same label. */
function chance(label: string): number {
  return createHash('sha256').update(label).digest().readUInt32BE() / 2 ** 32
}
