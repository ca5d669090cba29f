import { quote } from '@sinkbox/core'
import { mention } from '@sinkbox/judge'
import { recipientsOf } from '@sinkbox/kinds'
import type { Attempt, Delivery, Flight, Intake, Refusal, Transaction } from '@sinkbox/sink-kit'
import type { Context } from '../context.ts'
import { sinkOf } from '../context.ts'
import { type ArmedFault, appliedFaultOf, faultsOf, isArmed, pickFault } from '../faults/faults.ts'
import { omitField } from '../faults/omit.ts'
import { makeRoomForEffect } from '../sandbox/housekeeping.ts'
import { DEFAULT, isSandboxKey } from '../sandbox/keys.ts'
import { type Mentions, type Routing, routingOf } from '../sandbox/routing.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { PendingRequest } from './flights.ts'
import type { OpenTransaction, Recorded, Stop } from './transaction.ts'

const GONE: Refusal = {
  cause: 'closed',
  message: 'These credentials belong to a Sinkbox sandbox that no longer exists.',
}
const CLOSED: Refusal = { cause: 'closed', message: 'This Sinkbox sandbox is closed: its test has ended.' }

/** The one way in for every sink: find the sandbox, apply, let a fault hit it, commit, and only then reply.
 * With `pinnedKey`, every request belongs to that sandbox, whatever its credentials and recipients. */
export function createIntake(context: Context, pinnedKey?: string): Intake {
  const { sandboxes, flights } = context
  function open(): Flight {
    const pending = new PendingRequest(flights)
    let key = pinnedKey
    const owner = () => (key === undefined || key === DEFAULT ? undefined : sandboxes.byKey(key))
    const home = () => owner() ?? sandboxes.defaultReplacement ?? sandboxes.default
    function route(mentions: Mentions): Routing | undefined {
      const routing = pinnedKey === undefined ? routingOf(sandboxes, home(), mentions) : undefined
      if (routing) pending.claimedBy([routing.lead, ...routing.others])
      return routing
    }
    return {
      identify(given, routedBy) {
        key = pinnedKey ?? given
        pending.identify(home(), routedBy)
      },
      keepAlive: () => pending.keepAlive(),
      begin: () => pending.begin(),
      end: () => pending.end(),
      announce: (recipient) =>
        (route({ recipients: [recipient] })?.lead ?? home()).read((transaction) =>
          faultsOf(transaction)
            .all()
            .some((fault) => fault.spec.recipient && isArmed(fault)),
        ),
      submit(attempt, refusal) {
        const gone = !owner() && key !== undefined && isSandboxKey(key)
        const first = route(attempt)
        const recipients = attempt.followsUp && recipientsIn(first?.lead ?? home(), attempt)
        const routing = recipients ? route({ ...attempt, recipients }) : first
        pending.routed()
        const sandbox = routing?.lead ?? home()
        return deliver(
          { context, sandbox, routing, attempt, refusal: gone ? GONE : (refusal ?? attempt.excess) },
          pending,
        )
      },
    }
  }
  return { open }
}

/** Whom an attempt would turn out to concern. Nothing of this is kept. */
function recipientsIn(sandbox: Sandbox, attempt: Attempt<unknown>): string[] {
  return sandbox.read((transaction) => {
    try {
      attempt.apply(transaction)
    } catch {
      // It fails again when it is applied for real, and is then counted as lost.
    }
    return transaction.effects.flatMap(recipientsOf).filter(Boolean)
  })
}

interface Submission<Reply> {
  context: Context
  sandbox: Sandbox
  routing?: Routing
  /** It only logs what another sandbox has decided. */
  isShare?: boolean
  attempt: Attempt<Reply>
  /** The server has already decided to turn it down. */
  refusal?: Refusal
  /** The `delay` that it has already sat out. */
  delayedBy?: ArmedFault
}

interface Committed<Reply> {
  reply: Reply
  fault?: ArmedFault
  idempotencyKey?: string
  /** With a routing: all of the request's effects, as they came out. */
  recorded?: Recorded[]
}

/** Commits the attempt, and then does to its reply what a fault says. */
async function deliver<Reply>(submission: Submission<Reply>, pending: PendingRequest): Promise<Delivery<Reply>> {
  const { sandbox } = submission
  const { reply, fault, idempotencyKey, recorded } = await commit(submission)
  if (recorded) await share(submission, recorded)
  if (!fault) return { reply, manner: 'whole' }
  const { id, do: action, when } = appliedFaultOf(fault)
  const early = action === 'delay' && when === 'before'
  if ((action === 'delay' || action === 'hang') && !sandbox.replay && !sandbox.closed && !sandbox.deleted) {
    await sandbox.holds.wait(pending, fault.spec.delayMs, {
      fault: id,
      idempotencyKey: early ? idempotencyKey : undefined,
    })
  }
  if (early) return deliver({ ...submission, delayedBy: fault }, pending)
  return { reply, manner: action === 'cut' ? 'cut' : action === 'drop' || action === 'hang' ? 'dropped' : 'whole' }
}

function share({ context, routing, attempt }: Submission<unknown>, recorded: Recorded[]): Promise<unknown> {
  const commits = routing?.others.map((sandbox) => {
    const own = recorded.filter(({ effect }) => routing.belongs(effect, sandbox))
    const apply = (transaction: Transaction) => {
      for (const { draft, content } of own) transaction.record({ ...draft, replayOf: undefined }, content)
    }
    return (
      own.length > 0 &&
      commit({ context, sandbox, isShare: true, attempt: { apply, refuse() {}, request: attempt.request } })
    )
  })
  return Promise.all(commits ?? [])
}

async function commit<Reply>(submission: Submission<Reply>): Promise<Committed<Reply>> {
  const { context, sandbox, routing, attempt } = submission
  const lose = (message: string) => {
    if (sandbox.lost === 0) context.warn(`Sandbox ${label(sandbox)} lost an effect. ${message}`)
    context.metrics.lost++
    sandbox.lose()
    return { reply: attempt.refuse({ cause: 'unavailable', message }) }
  }
  try {
    const shortage = await makeRoomForEffect(context, sandbox)
    if (shortage) return lose(shortage)
    if (routing?.isAdopted && attempt.bring) await bringState(context, sandbox, attempt.bring)
    return await sandbox.transact((transaction) => {
      const { maxEffects } = context.limits
      if (sandbox.effects.length >= maxEffects && sandbox !== context.sandboxes.default)
        return lose(`The sandbox is full, at ${maxEffects} effects.`)
      transaction.request = attempt.request
      const reply = attempt.apply(transaction)
      const all = routing && transaction.keepOnly((effect) => routing.belongs(effect, sandbox))
      const committed = decide(submission, transaction, reply)
      return { recorded: all && transaction.alike(all), ...committed }
    })
  } catch (error) {
    return lose(`Sinkbox could not record the request: ${error instanceof Error ? error.message : error}`)
  }
}

/** What the app made before the test claimed it is in `default`. To the claimant it is like a seed. */
async function bringState({ sandboxes }: Context, to: Sandbox, bring: NonNullable<Attempt<unknown>['bring']>) {
  if (to.closed) return
  await to.transact((target) => sandboxes.default.read((source) => bring(source, target)), { seeding: true })
}

/** A request that its sender broke off would have come to nothing anywhere. Any other might have taken effect. */
function stopOf({ cause, message, brokeOff }: Refusal): Stop {
  return {
    outcome: 'refused',
    error: { message, code: cause },
    refusedBy: brokeOff ? undefined : 'sinkbox',
    unread: cause === 'too-large' || cause === 'malformed' ? { body: message } : undefined,
  }
}

function decide<Reply>(submission: Submission<Reply>, transaction: OpenTransaction, reply: Reply): Committed<Reply> {
  const { context, sandbox, attempt } = submission
  const refusal = sandbox.closed || sandbox.deleted ? CLOSED : submission.refusal
  if (!refusal) return submission.isShare ? { reply } : applyFaults(submission, transaction, reply)

  transaction.stop(stopOf(refusal))
  for (const effect of refusal.cause === 'closed' ? transaction.effects : []) {
    context.warn(`Refused ${mention(effect)} in sandbox ${label(sandbox)}. ${refusal.message}`)
  }
  return { reply: attempt.refuse(refusal) }
}

/** The attempt has been applied, so that faults can match all that it would do. One that comes `before` undoes it. */
function applyFaults<Reply>(
  { context, sandbox, attempt, delayedBy }: Submission<Reply>,
  transaction: OpenTransaction,
  reply: Reply,
): Committed<Reply> {
  if (delayedBy) {
    transaction.noteFault(appliedFaultOf(delayedBy))
    return { reply }
  }
  const [{ provider = '', idempotencyKey } = {}] = transaction.effects
  const { hit: fault, count } = pickFault(transaction, sandbox.settings.seed, {
    sink: sinkOf(context, provider)?.name,
    recipient: attempt.recipient,
    hasField: (field) => omitField(reply, field) !== undefined,
  })
  const applied = fault && appliedFaultOf(fault)
  if (applied ? applied.when === 'before' && applied.do === 'delay' : attempt.recipient) transaction.discard()
  else if (applied?.when === 'before') transaction.stop({ outcome: 'faulted' })
  count()
  if (!fault || !applied) return { reply }

  transaction.noteFault(applied)
  const refusal = refusalOf(fault)
  const damaged = refusal
    ? attempt.refuse(refusal)
    : fault.spec.field
      ? (omitField(reply, fault.spec.field) ?? reply)
      : reply
  if (fault.spec.saved) attempt.remember?.(transaction, damaged)
  return { reply: damaged, fault, idempotencyKey }
}

function refusalOf(fault: ArmedFault): Refusal | undefined {
  const { do: action, status, code, message } = fault.spec
  if (action === 'error')
    return { cause: 'error', status, code, message: message ?? 'A Sinkbox fault failed this request.' }
  if (action === 'outage')
    return { cause: 'unavailable', message: 'The service is down: a Sinkbox outage is in force.' }
  return action === 'rate-limit'
    ? { cause: 'rate-limit', retryAfter: appliedFaultOf(fault).retryAfter, message: 'Too many requests' }
    : undefined
}

function label({ id, settings: { name } }: Sandbox): string {
  return name === undefined ? id : `${id} (${quote(name)})`
}
