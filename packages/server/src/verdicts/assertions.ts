import { InputError, listed, moneySchema, named, strict } from '@sinkbox/core'
import {
  attemptsJudge,
  changesJudge,
  compileMatcher,
  countJudge,
  countSchema,
  type Judge,
  matcherSchema,
  netZeroJudge,
  onlyJudge,
  type StateReader,
  totalJudge,
} from '@sinkbox/judge'
import * as z from 'zod'
import type { Context } from '../context.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import * as schemas from './schemas.ts'
import { vocabularyOf } from './vocabulary.ts'

const attemptRules = strict({
  min: z.int().min(0).optional(),
  max: z.int().min(0).optional(),
  sameKey: z.literal(true).optional(),
  backoff: strict({ minMs: z.number().positive(), factor: z.number().min(1).optional() }).optional(),
  retryAfter: z.literal(true).optional(),
}).refine(({ min, ...rest }) => min || Object.keys(rest).length > 0, 'Give at least one rule.')

const expectedChange = strict({
  collection: z.string(),
  change: named('change', ['added', 'removed', 'changed']),
  id: z.union([z.string(), z.number()]).optional(),
  fields: z.record(z.string(), z.unknown()).optional(),
})

export const assertion = strict({
  match: matcherSchema.optional(),
  count: countSchema.optional().describe('With "match": how many effects. Exactly 1 unless given.'),
  since: z.literal('start').optional().describe('With "count": the effects of earlier steps count too.'),
  attempts: attemptRules.optional().describe('With "match": rules for the attempts, of every outcome.'),
  total: strict({ max: moneySchema }).optional().describe('With "match": a limit on the sum of the amounts.'),
  only: z
    .array(matcherSchema, 'Expected a list of matchers.')
    .max(1000)
    .optional()
    .describe('One matcher for each effect.'),
  ordered: z.boolean().optional().describe('With "only".'),
  changes: z
    .array(expectedChange)
    .max(1000)
    .optional()
    .describe('Every change to provider state. An empty list asserts none.'),
  netZero: z.literal(true).optional().describe('All money that was taken has been given back.'),
  ...schemas.patience,
  origin: schemas.origin,
})

type Assertion = z.output<typeof assertion>

function checkForm(input: Assertion): void {
  const given = (...names: (keyof Assertion)[]) =>
    names.filter((name) => input[name] !== undefined).map((name) => `"${name}"`)
  if (given('match', 'only', 'changes', 'netZero').length !== 1)
    throw new InputError('Give either "match" or "only", or else "changes" or "netZero".')
  const measures = given('count', 'attempts', 'total')
  if (measures.length > 1) throw new InputError(`Give only one of ${listed(measures)}.`)
  if (measures.length > 0 && input.match === undefined) throw new InputError(`${measures} goes with "match".`)
  if (input.since && (input.match === undefined || input.attempts || input.total))
    throw new InputError('"since" goes with a count of the effects that match.')
  if (input.ordered !== undefined && !input.only) throw new InputError('"ordered" goes with "only".')
}

export function judgeOf(context: Context, sandbox: Sandbox, input: Assertion): Judge {
  checkForm(input)
  const { match, count = 1, attempts, total, only, ordered = false, changes, netZero } = input
  const vocabulary = vocabularyOf(context, sandbox)
  const stateAt = (when: 'now' | 'baseline') => sandbox.read((transaction) => context.worlds.stateOf(transaction), when)
  const readState: StateReader = () => ({ before: stateAt('baseline'), after: stateAt('now') })

  if (changes) return changesJudge(changes, readState)
  if (netZero) return netZeroJudge(readState)
  if (only)
    return onlyJudge(
      only.map((item, position) => compileMatcher(item, { vocabulary, at: `only[${position}]` })),
      ordered,
    )
  if (attempts) return attemptsJudge(compileMatcher(match, { vocabulary, asTried: true }), attempts)
  const matcher = compileMatcher(match, { vocabulary })
  if (total) return totalJudge(matcher, total.max)
  // It counts other effects than the same matcher does within the window, so neither bound replaces the other.
  return countJudge(input.since ? { ...matcher, key: `since the start ${matcher.key}` } : matcher, count)
}
