import { HOUR, KIND_NAMES, OUTCOMES, specOf, strict } from '@sinkbox/core'
import * as z from 'zod'

const clausesByKind = KIND_NAMES.map((kind) => `${kind}: ${Object.keys(specOf(kind).fields).join(', ')}`)

/** Core's compiler checks matchers, since it words errors best. This schema only describes them. */
export const matcher = z.unknown().meta({
  type: 'object',
  description: `A matcher: "kind" and any of that kind's clauses. ${clausesByKind.join('. ')}.`,
})

const whole = z.int().min(0)

/** A whole number in a query string. */
export const wholeText = z
  .string()
  .regex(/^\d{1,15}$/, 'Expected a whole number.')
  .transform(Number)

export const count = z.union(
  [
    whole,
    strict({ min: whole.optional(), max: whole.optional() })
      .refine(({ min = 0, max = Infinity }) => min <= max, '"min" is more than "max".')
      .refine(({ min, max }) => min || max !== undefined, 'Any number of effects would pass. Give a "min" or a "max".'),
  ],
  'Expected a whole number, or { min, max }.',
)

export const patience = {
  timeoutMs: z.number().min(0).max(HOUR).default(5000).describe('How long to wait for missing effects.'),
  quietMs: z.number().min(0).max(HOUR).default(0).describe('How long the sandbox must be silent first.'),
}

export const effect = z
  .looseObject({
    id: z.string(),
    sandbox: z.string(),
    seq: z.int(),
    at: z.string().describe('ISO 8601'),
    kind: z.enum(KIND_NAMES),
    provider: z.string(),
    action: z.string(),
    outcome: z.enum(OUTCOMES),
    warnings: z.array(z.string()),
  })
  .describe('Each kind adds fields of its own.')

export const verdict = z.object({ pass: z.boolean(), message: z.string(), origin: z.string().optional() })

export const sandboxInfo = z.object({
  id: z.string(),
  name: z.string().optional(),
  env: z.record(z.string(), z.string()),
})

export const problem = z.object({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() })
