import { type Attempt, type Flight, type Intake, mention, quote, type Refusal } from '@sinkbox/core'
import type { Context } from './context.ts'
import { Passage } from './flights.ts'
import { isSandboxKey } from './keys.ts'
import type { Sandbox } from './sandbox.ts'

/** The one way in for every sink: find the sandbox, apply, commit, and only then let the sink reply. */
export function createIntake(context: Context): Intake {
  const { sandboxes, flights } = context
  function open(): Flight {
    const passage = new Passage(flights)
    let key: string | undefined
    const owner = () => (key === undefined ? undefined : sandboxes.byKey(key))
    return {
      identify(given) {
        key = given
        passage.identify(owner() ?? sandboxes.default)
      },
      stir: () => passage.stir(),
      begin: () => passage.begin(),
      end: () => passage.end(),
      submit(attempt, refusal) {
        const sandbox = owner()
        const gone = !sandbox && key !== undefined && isSandboxKey(key)
        return commit(context, sandbox ?? sandboxes.default, attempt, gone ? GONE : refusal)
      },
    }
  }
  return { open }
}

const GONE: Refusal = {
  cause: 'closed',
  message: 'These credentials belong to a Sinkbox sandbox that no longer exists.',
}
const CLOSED: Refusal = { cause: 'closed', message: 'This Sinkbox sandbox is closed: its test has ended.' }

async function commit<Reply>(context: Context, sandbox: Sandbox, attempt: Attempt<Reply>, given?: Refusal) {
  const lose = (message: string) => {
    if (sandbox.lost++ === 0) context.warn(`Sandbox ${label(sandbox)} lost an effect. ${message}`)
    sandbox.announce()
    return attempt.refuse({ cause: 'unavailable', message })
  }
  try {
    return await sandbox.transact((transaction) => {
      const { maxEffects } = context.limits
      if (sandbox.effects.length >= maxEffects) return lose(`The sandbox is full, at ${maxEffects} effects.`)
      const reply = attempt.apply(transaction)
      const refusal = sandbox.closed || sandbox.deleted ? CLOSED : given
      if (!refusal) return reply

      transaction.stop('refused', { message: refusal.message, code: refusal.cause })
      for (const effect of refusal.cause === 'closed' ? transaction.effects : []) {
        context.warn(`Refused ${mention(effect)} in sandbox ${label(sandbox)}. ${refusal.message}`)
      }
      return attempt.refuse(refusal)
    })
  } catch (error) {
    return lose(`Sinkbox could not record the request: ${error instanceof Error ? error.message : error}`)
  }
}

function label({ id, settings: { name } }: Sandbox): string {
  return name === undefined ? id : `${id} (${quote(name)})`
}
