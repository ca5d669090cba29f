import { strict } from '@sinkbox/core'
import { KIND_NAMES, specOf } from '@sinkbox/kinds'
import * as z from 'zod'

const clausesByKind = KIND_NAMES.map((kind) => `${kind}: ${Object.keys(specOf(kind).fields).join(', ')}`)

/** The compiler checks matchers, since it words errors best. This schema only describes them. */
export const matcherSchema = z.unknown().meta({
  type: 'object',
  description: `A matcher: "kind" and any of that kind's clauses. ${clausesByKind.join('. ')}.`,
})

const whole = z.int().min(0)

export const countSchema = z.union(
  [
    whole,
    strict({ min: whole.optional(), max: whole.optional() })
      .refine(({ min = 0, max = Infinity }) => min <= max, '"min" is more than "max".')
      .refine(({ min, max }) => min || max !== undefined, 'Any number of effects would pass. Give a "min" or a "max".'),
  ],
  'Expected a whole number, or { min, max }.',
)
