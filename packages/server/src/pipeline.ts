import { type Attempt, type Delivery, type Flight, type Intake, mention, quote, type Refusal } from '@sinkbox/core'
import type { Context } from './context.ts'
import { type ArmedFault, faultsOf, isArmed, markOf, pickFault } from './faults/faults.ts'
import { omitField } from './faults/omit.ts'
import { Passage } from './flights.ts'
import { makeRoomForEffect } from './housekeeping.ts'
import { DEFAULT, isSandboxKey } from './keys.ts'
import type { Sandbox } from './sandbox.ts'
import type { OpenTransaction } from './transaction.ts'

const GONE: Refusal = {
  cause: 'closed',
  message: 'These credentials belong to a Sinkbox sandbox that no longer exists.',
}
const CLOSED: Refusal = { cause: 'closed', message: 'This Sinkbox sandbox is closed: its test has ended.' }

/** The one way in for every sink: find the sandbox, apply, let a fault strike, commit, and only then reply.
 * With `pinnedKey`, every request belongs to that sandbox, whatever its credentials. */
export function createIntake(context: Context, pinnedKey?: string): Intake {
  const { sandboxes, flights } = context
  function open(): Flight {
    const passage = new Passage(flights)
    let key = pinnedKey
    const owner = () => (key === undefined || key === DEFAULT ? undefined : sandboxes.byKey(key))
    const home = () => owner() ?? sandboxes.heir ?? sandboxes.default
    return {
      identify(given) {
        key = pinnedKey ?? given
        passage.identify(home())
      },
      stir: () => passage.stir(),
      begin: () => passage.begin(),
      end: () => passage.end(),
      screensRecipients: () =>
        home().read((transaction) =>
          faultsOf(transaction)
            .all()
            .some((fault) => fault.spec.recipient && isArmed(fault)),
        ),
      submit(attempt, refusal) {
        const gone = !owner() && key !== undefined && isSandboxKey(key)
        return carry(
          {
            context,
            sandbox: home(),
            attempt,
            refusal: gone ? GONE : (refusal ?? attempt.excess),
          },
          passage,
        )
      },
    }
  }
  return { open }
}

interface Trip<Reply> {
  context: Context
  sandbox: Sandbox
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
}

/** Commits the attempt, and then does to its reply what a fault says. */
async function carry<Reply>(trip: Trip<Reply>, passage: Passage): Promise<Delivery<Reply>> {
  const { sandbox } = trip
  const { reply, fault, idempotencyKey } = await commit(trip)
  if (!fault) return { reply, manner: 'whole' }
  const { id, do: action, when } = markOf(fault)
  const early = action === 'delay' && when === 'before'
  if ((action === 'delay' || action === 'hang') && !sandbox.replay && !sandbox.closed && !sandbox.deleted) {
    await sandbox.holds.wait(passage, fault.spec.delayMs, {
      fault: id,
      idempotencyKey: early ? idempotencyKey : undefined,
    })
  }
  if (early) return carry({ ...trip, delayedBy: fault }, passage)
  return { reply, manner: action === 'cut' ? 'cut' : action === 'drop' || action === 'hang' ? 'dropped' : 'whole' }
}

async function commit<Reply>(trip: Trip<Reply>): Promise<Committed<Reply>> {
  const { context, sandbox, attempt } = trip
  const lose = (message: string) => {
    if (sandbox.lost++ === 0) context.warn(`Sandbox ${label(sandbox)} lost an effect. ${message}`)
    context.metrics.lost++
    sandbox.announce()
    if (sandbox.lost === 1) sandbox.inTurn(() => sandbox.saveMarks()).catch(() => {})
    return { reply: attempt.refuse({ cause: 'unavailable', message }) }
  }
  try {
    const shortage = await makeRoomForEffect(context, sandbox)
    if (shortage) return lose(shortage)
    return await sandbox.transact((transaction) => {
      const { maxEffects } = context.limits
      if (sandbox.effects.length >= maxEffects && sandbox !== context.sandboxes.default)
        return lose(`The sandbox is full, at ${maxEffects} effects.`)
      const reply = attempt.apply(transaction)
      const refusal = sandbox.closed || sandbox.deleted ? CLOSED : trip.refusal
      if (!refusal) return strike(trip, transaction, reply)

      transaction.stop('refused', { message: refusal.message, code: refusal.cause })
      for (const effect of refusal.cause === 'closed' ? transaction.effects : []) {
        context.warn(`Refused ${mention(effect)} in sandbox ${label(sandbox)}. ${refusal.message}`)
      }
      return { reply: attempt.refuse(refusal) }
    })
  } catch (error) {
    return lose(`Sinkbox could not record the request: ${error instanceof Error ? error.message : error}`)
  }
}

/** The attempt has been applied, so that faults can match all that it would do. One that comes `before` undoes it. */
function strike<Reply>(
  { context, sandbox, attempt, delayedBy }: Trip<Reply>,
  transaction: OpenTransaction,
  reply: Reply,
): Committed<Reply> {
  if (delayedBy) {
    transaction.mark(markOf(delayedBy))
    return { reply }
  }
  const [{ provider = '', idempotencyKey } = {}] = transaction.effects
  const { hit: fault, count } = pickFault(transaction, sandbox.settings.seed, {
    sink: context.sinks.find(({ providers }) => providers.includes(provider))?.name,
    recipient: attempt.recipient,
    hasField: (field) => omitField(reply, field) !== undefined,
  })
  const mark = fault && markOf(fault)
  if (mark ? mark.when === 'before' && mark.do === 'delay' : attempt.recipient) transaction.discard()
  else if (mark?.when === 'before') transaction.stop('faulted', undefined)
  count()
  if (!fault || !mark) return { reply }

  transaction.mark(mark)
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
    ? { cause: 'rate-limit', retryAfter: markOf(fault).retryAfter, message: 'Too many requests' }
    : undefined
}

function label({ id, settings: { name } }: Sandbox): string {
  return name === undefined ? id : `${id} (${quote(name)})`
}
