import { compileMatcher, countJudge, InputError, type Judge, onlyJudge, strict } from '@sinkbox/core'
import * as z from 'zod'
import type { Context } from '../context.ts'
import { close, expect, step } from '../verdicts.ts'
import { type Endpoint, endpoint, findOpenSandbox, findSandbox } from './endpoint.ts'
import * as schemas from './schemas.ts'

const assertion = strict({
  match: schemas.matcher.optional(),
  count: schemas.count.optional().describe('How many effects must match. Exactly 1 unless given.'),
  only: z.array(schemas.matcher).max(1000).optional().describe('Instead of "match": one matcher for each effect.'),
  ordered: z.boolean().optional(),
  ...schemas.patience,
  origin: z
    .string()
    .max(2000)
    .optional()
    .describe('A label. A close or step that finds this bound broken gives it back.'),
})

function judgeOf({ vocabulary }: Context, { match, count, only, ordered }: z.output<typeof assertion>): Judge {
  if ((match === undefined) === (only === undefined)) throw new InputError('Give either "match" or "only".')
  if (only === undefined) {
    if (ordered !== undefined) throw new InputError('"ordered" goes with "only", not with "match".')
    return countJudge(compileMatcher(match, { vocabulary }), count ?? 1)
  }
  if (count !== undefined) throw new InputError('"count" goes with "match", not with "only".')
  const matchers = only.map((item, position) => compileMatcher(item, { vocabulary, at: `only[${position}]` }))
  return onlyJudge(matchers, ordered ?? false)
}

/** Assertions, and the moments at which their bounds are checked again. */
export function verdictEndpoints(context: Context): Endpoint[] {
  return [
    endpoint({
      method: 'POST',
      path: '/api/sandboxes/:id/expect',
      summary: 'Assert on the log. The answer is 200 whether or not the assertion holds: read "pass".',
      input: assertion,
      output: schemas.verdict.extend({ effects: z.array(schemas.effect) }),
      handle: ({ params, input, signal }) =>
        expect(context, findSandbox(context, params.id), judgeOf(context, input), { ...input, signal }),
    }),
    endpoint({
      method: 'POST',
      path: '/api/sandboxes/:id/steps',
      summary: 'Check the standing bounds for the last time, and start a new window.',
      input: strict({ name: z.string().min(1).max(1000), ...schemas.patience }),
      output: schemas.verdict,
      handle: ({ params, input, signal }) =>
        step(context, findOpenSandbox(context, params.id), input.name, { ...input, signal }),
    }),
    endpoint({
      method: 'POST',
      path: '/api/sandboxes/:id/close',
      summary: 'Check the standing bounds again, and refuse further traffic.',
      input: strict(schemas.patience),
      output: schemas.verdict,
      handle: ({ params, input, signal }) => close(context, findSandbox(context, params.id), { ...input, signal }),
    }),
  ]
}
