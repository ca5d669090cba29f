import type { Effect } from '../effects.ts'
import { stringifyJson } from '../json.ts'
import { mention } from '../judge/timeline.ts'
import { isWrite } from '../kinds/index.ts'
import { printable } from '../text.ts'

export interface RollbackStep {
  effect: string
  reversible: boolean
  /** What would undo it, or why nothing can. */
  how: string
}

function undoing(effect: Effect): [reversible: boolean, how: string] {
  const { kind, action } = effect
  const target = 'target' in effect ? effect.target : ''
  if (kind === 'record') {
    const { collection, before } = effect
    if (!before) return [true, `DELETE /${collection}/${target}`]
    return [
      true,
      `${action === 'delete' ? `POST /${collection}` : `PUT /${collection}/${target}`} with ${stringifyJson(before)}`,
    ]
  }
  if (kind === 'payment' && action !== 'update' && action !== 'cancel') {
    const id = effect.payment ?? effect.charge
    return [
      true,
      effect.status === 'succeeded' ? `Refund ${id}. The fee is not returned.` : `Cancel ${id}, if it is still open.`,
    ]
  }
  if (kind === 'refund' && action === 'create') return [false, 'The money has been refunded.']
  if (kind === 'sms' && action === 'schedule') return [true, `Cancel ${target} before it is sent.`]
  if (kind === 'email' || (kind === 'sms' && action === 'send')) return [false, 'It has been sent.']
  if (kind === 'webhook') return [false, 'Its receiver may have acted on it.']
  if (action === 'create' && (kind === 'customer' || kind === 'webhook_endpoint')) return [true, `Delete ${target}.`]
  if (action === 'attach') return [true, `Detach ${target}.`]
  return action === 'update'
    ? [true, 'Set the earlier values again.']
    : [false, 'The provider has no call that undoes it.']
}

/** What took effect, latest first: the order in which to undo it. */
export function rollbackOf(effects: readonly Effect[]): RollbackStep[] {
  const done = effects.filter((effect) => isWrite(effect) && effect.outcome === 'accepted')
  return done.reverse().map((effect) => {
    const [reversible, how] = undoing(effect)
    return { effect: mention(effect), reversible, how: printable(how) }
  })
}
