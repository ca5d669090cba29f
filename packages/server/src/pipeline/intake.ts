import { recipientsOf } from '@sinkbox/kinds'
import type { Attempt, Flight, Intake, Refusal } from '@sinkbox/sink-kit'
import type { Context } from '../context.ts'
import { armedFaultsIn } from '../faults/faults.ts'
import { stageOf } from '../faults/schema.ts'
import { costOfReading } from '../memory/cost.ts'
import { DEFAULT, isSandboxKey } from '../sandbox/keys.ts'
import { type Mentions, type Routing, routingOf } from '../sandbox/routing.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { PendingRequest } from './flights.ts'
import { runPipeline } from './pipeline.ts'

const GONE: Refusal = {
  cause: 'closed',
  message: 'These credentials belong to a Sinkbox sandbox that no longer exists.',
}

/**
 * The one way in for every sink. It finds a request's sandbox, and hands it to the pipeline.
 * With `pinnedKey`, every request belongs to that sandbox, whatever its credentials and recipients.
 */
export function createIntake(context: Context, pinnedKey?: string): Intake {
  const { sandboxes, flights } = context
  function open(): Flight {
    const pending = new PendingRequest(flights, context.room.share())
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
        return owner() !== undefined
      },
      keepAlive: () => pending.keepAlive(),
      begin: () => pending.begin(),
      end: () => pending.end(),
      reserve: (body) => pending.share.reserve(costOfReading(body)),
      afford: pending.share.afford,
      announce(stage, recipient) {
        const sandbox = route({ recipients: recipient === undefined ? [] : [recipient] })?.lead ?? home()
        return armedFaultsIn(sandbox).some(({ spec }) => stageOf(spec) === stage)
      },
      submit(attempt, refusal) {
        const gone = !owner() && key !== undefined && isSandboxKey(key)
        const first = route(attempt)
        const recipients = attempt.followsUp && recipientsIn(first?.lead ?? home(), attempt)
        const routing = recipients ? route({ ...attempt, recipients }) : first
        pending.routed()
        const sandbox = routing?.lead ?? home()
        return runPipeline(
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
