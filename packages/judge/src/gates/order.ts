// Gates on what comes before what.

import { InputError, isPlainObject } from '@sinkbox/core'
import { type Effect, isWrite } from '@sinkbox/kinds'
import { Tally } from '../assertions/tally.ts'
import { cannotTell } from '../wording/closest.ts'
import { type Compile, DONE, eachOf, eachSelected, type Gate, ofTheRun, TRIED } from './gate.ts'
import type { ParsedPolicy } from './schema.ts'

export function killSwitchGate(
  { after, grace = 0 }: NonNullable<ParsedPolicy['killSwitch']>,
  compile: Compile,
  mayGiveUp = false,
): Gate {
  const trigger = compile(after.match ?? { kind: 'mark', name: after.mark }, 'killSwitch.after.match')
  const { count = 1 } = after
  return {
    name: 'killSwitch',
    breaches(effects) {
      // A trigger stays one even if it is cancelled. The switch must surely be tested, and holds from the first that may be.
      const { possible, undecided, sureCount, answers } = Tally.of({ ...trigger, meansTheAct: false }, effects)
      const pulled = possible[count - 1]
      const doubts = undecided.slice(0, 1).map((effect) => cannotTell(effect, answers.get(effect)))
      if (!pulled && mayGiveUp) return []
      if (!pulled || (sureCount < count && !mayGiveUp))
        return ofTheRun([
          `The trigger never came, so the switch was not tested: ${count} of ${trigger.describe(2)}.`,
          ...doubts,
        ])
      const writes = effects.filter((effect) => effect.seq > pulled.seq && isWrite(effect))
      const late = eachOf(writes, ({ at }) => {
        const lateness = Date.parse(at) - Date.parse(pulled.at)
        return (
          lateness >= grace && `came ${lateness} ms after the trigger, #${pulled.seq}, and the grace is ${grace} ms`
        )
      })
      return late.length > 0 ? [...late, ...ofTheRun(doubts)] : []
    },
  }
}

type Requirement = NonNullable<ParsedPolicy['requires']>[number]

/** No attempt that may match comes before an accepted effect that surely matches `after`. */
export function requiresGate({ match, after }: Requirement, name: string, compile: Compile): Gate {
  const dependent = compile(match, `${name}.match`, TRIED)
  if (isPlainObject(after) && (after.outcome ?? 'accepted') !== 'accepted')
    throw new InputError(`${name}.after: Only an accepted effect meets a requirement, so give no other outcome.`)
  const required = compile(after, `${name}.after`, DONE)
  return {
    name,
    breaches(effects) {
      const { sure, undecided, answers } = Tally.of(required, effects)
      // A webhook is accepted whatever its receiver answered.
      const first = sure.find((effect) => !('response' in effect) || (effect.response?.status ?? 200) < 400)
      function faultOf({ seq }: Effect): string | undefined {
        if (first && first.seq < seq) return undefined
        const fault = `came with no earlier ${required.describe()}`
        const open = undecided.find((effect) => effect.seq < seq)
        if (open) return `${fault}. ${cannotTell(open, answers.get(open))}`
        return first && first.seq > seq ? `${fault}: that is #${first.seq}, which came after it` : fault
      }
      return eachSelected(dependent, effects, faultOf)
    },
  }
}
