import * as z from 'zod'
import { toDotPath } from 'zod/v4/core'
import { parseMoney } from '../money/money.ts'
import { unknownName } from '../text/suggest.ts'
import { printable } from '../text/text.ts'
import { parseDuration } from '../values/time.ts'
import { InputError } from './input-error.ts'

/** An object that refuses unknown keys and suggests the near one. */
export function strict<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== 'unrecognized_keys') return undefined
      return issue.keys.map((key) => unknownName('field', key, Object.keys(shape))).join(' ')
    },
  })
}

/** One of a few names, which suggests the near one. */
export function named<const Names extends readonly string[]>(what: string, names: Names) {
  return z.enum(names, {
    error: ({ input }) => (typeof input === 'string' ? unknownName(what, input, names) : undefined),
  })
}

/** A value that `parse` reads, or refuses with an InputError. */
export function parsedBy<Output>(parse: (input: unknown) => Output, description: string) {
  const transform = (input: unknown, context: z.RefinementCtx) => {
    try {
      return parse(input)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      context.addIssue({ code: 'custom', message: input === undefined ? 'Missing.' : error.message })
      return z.NEVER
    }
  }
  return z.unknown().meta({ description }).transform(transform)
}

export const moneySchema = parsedBy(parseMoney, 'Text such as "$40.00", or { "minor": 4000, "currency": "usd" }.')

/** Validates `input`, or throws an InputError that names each place that is wrong. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { error: (issue) => (issue.input === undefined ? 'Missing.' : undefined) })
  if (result.success) return result.data
  const problems = result.error.issues.slice(0, 5).flatMap(explain)
  throw new InputError(problems.map(printable).join('\n'))
}

function explain(issue: z.core.$ZodIssue): string[] {
  if (issue.code === 'invalid_union') {
    // The branch that got past the type check is the one that the caller meant.
    const meant = issue.errors.find((issues) =>
      issues.some((inner) => inner.path.length > 0 || inner.code !== 'invalid_type'),
    )
    if (meant) return meant.flatMap((inner) => explain({ ...inner, path: [...issue.path, ...inner.path] }))
  }
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => explain({ ...inner, path: issue.path }))
  const place = toDotPath(issue.path)
  return [place ? `${place}: ${issue.message}` : issue.message]
}

export const durationSchema = parsedBy(parseDuration, 'Text such as "24h", or milliseconds.')
