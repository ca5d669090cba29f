import type { Effect } from '../effects.ts'
import { isPlainObject, own } from '../json.ts'
import type { Judge } from '../judge/judge.ts'
import { mention } from '../judge/timeline.ts'
import { specOf } from '../kinds.ts'
import type { CompiledMatcher } from '../match/compile.ts'
import { comparableAddress, printable } from '../text.ts'

export interface Gate {
  name: string
  /** What is wrong with the run, if anything. */
  breaches(effects: readonly Effect[]): string[]
}

export type Compile = (match: unknown, at: string, outcome?: 'accepted' | 'any') => CompiledMatcher

export function judged(judge: Judge, effects: readonly Effect[]): string[] {
  for (const effect of effects) judge.see(effect)
  return judge.standing() === 'met' ? [] : [judge.explain(effects).join('\n\n')]
}

/** A breach for each effect that has a fault to find. */
export function eachOf(effects: readonly Effect[], faultOf: (effect: Effect) => string | false | undefined): string[] {
  return effects.flatMap((effect) => {
    const fault = faultOf(effect)
    if (!fault) return []
    const to = effect.kind === 'email' ? ` to ${printable(specOf('email').summary(effect))}` : ''
    return [`${mention(effect)}${to} ${fault}.`]
  })
}

export function recipientsOf(effect: Effect): string[] {
  return 'to' in effect ? [effect.to].flat().map((to) => comparableAddress(to).replace(/^whatsapp:/, '')) : []
}

/** The value at a path such as `json.refund.amount`. */
export function valueAt(root: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce(
      (value, key) =>
        isPlainObject(value) || Array.isArray(value) ? own(value as Record<string, unknown>, key) : undefined,
      root,
    )
}
