// "Copy as assertion": the assertion that says what one effect is.
import { InputError, isPlainObject, own, surely } from '@sinkbox/core'
import { type Effect, specOf } from '@sinkbox/kinds'
import { Tally } from '../assertions/tally.ts'
import type { Vocabulary } from '../match/clauses.ts'
import { compileMatcher } from '../match/compile.ts'
import { type Blank, steadyCondition } from './steady-values.ts'

type Clauses = Record<string, unknown>

/** These say who or what tried it, where nothing else tells two effects apart. */
const LAST_RESORTS = ['provider', 'actor', 'refusedBy']

/** A matcher that holds for the effect, and how many of `among` it finds. It names nothing that is random. */
export function assertionFor(
  effect: Effect,
  among: readonly Effect[],
  { blank, vocabulary }: { blank: Blank; vocabulary: Vocabulary },
): { match: Clauses; count: number | { min: number } } {
  const { kind, action, outcome } = effect
  const spec = specOf(kind)
  const tallyOf = (match: Clauses, effects = among) => Tally.of(compileMatcher(match, { vocabulary }), effects)
  function holds(match: Clauses): boolean {
    try {
      return surely(compileMatcher(match, { vocabulary }).ask(effect))
    } catch (error) {
      if (error instanceof InputError) return false
      throw error
    }
  }

  const plain = { kind, ...(outcome !== 'accepted' && { outcome }) }
  // A matcher with no action leaves out a message that was cancelled later.
  const base = holds(plain) && tallyOf(plain).sure.includes(effect) ? plain : { ...plain, action }

  /** As much of the condition as the evaluator takes, and finds the effect by. */
  function usable(condition: unknown, wrap: (condition: unknown) => Clauses): unknown {
    if (condition === undefined) return undefined
    if (holds({ ...base, ...wrap(condition) })) return condition
    if (holds({ ...base, ...wrap({ equals: condition }) })) return { equals: condition }
    if (!isPlainObject(condition)) return undefined
    const members = Object.entries(condition)
      .map(([key, member]) => [key, usable(member, (inner) => wrap({ [key]: inner }))] as const)
      .filter(([, member]) => member !== undefined)
    const pruned = Object.fromEntries(members)
    return members.length > 0 && holds({ ...base, ...wrap(pruned) }) ? pruned : undefined
  }
  function clauseOf(name: string, value: unknown): Clauses {
    const condition = usable(steadyCondition(value, effect, blank), (each) => ({ [name]: each }))
    return condition === undefined ? {} : { [name]: condition }
  }

  const identifying = Object.entries(spec.identifying?.(effect) ?? { action })
  let match: Clauses = Object.assign({ kind }, ...identifying.map(([name, value]) => clauseOf(name, value)), base)
  let tally = tallyOf(match)
  for (const [name, value] of tellingValues(effect)) {
    if (tally.possibleCount === 1) break
    const narrower = { ...clauseOf(name, value), ...match }
    const left = tallyOf(narrower)
    if (left.possibleCount < tally.possibleCount) [match, tally] = [{ ...match, ...narrower }, left]
  }
  // An effect that can't be read may match too, so no exact count would pass.
  return { match, count: tally.undecided.length > 0 ? { min: tally.sureCount } : tally.sureCount }
}

/** What else the effect has that a clause can ask about. */
function tellingValues(effect: Effect): [string, unknown][] {
  const { fields, volatile, telling } = specOf(effect.kind)
  const values: Clauses = { ...effect, error: effect.error?.message, ...telling?.(effect) }
  const isSteady = (name: string) =>
    !['headers', 'idempotencyKey', 'codes', 'outcome', ...LAST_RESORTS].includes(name) &&
    !(volatile as readonly string[]).includes(name)
  const names = [...Object.keys(fields).filter(isSteady), ...Object.keys(telling?.(effect) ?? {}), ...LAST_RESORTS]
  return [...new Set(names)].map((name) => [name, own(values, name)])
}
