import { printable } from '@sinkbox/core'
import { type Effect, isWrite, specOf } from '@sinkbox/kinds'
import { mention } from '../wording/timeline.ts'

export interface RollbackStep {
  effect: string
  reversible: boolean
  /** What would undo it, or why nothing can. */
  how: string
}

/** What took effect, latest first: the order in which to undo it. */
export function rollbackOf(effects: readonly Effect[]): RollbackStep[] {
  const done = effects.filter((effect) => isWrite(effect) && effect.outcome === 'accepted')
  return done.reverse().map((effect) => {
    const { reversible, how } = specOf(effect.kind).undo(effect)
    return { effect: mention(effect), reversible, how: printable(how) }
  })
}
