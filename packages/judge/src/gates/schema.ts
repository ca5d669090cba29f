import { durationSchema, moneySchema, named, strict } from '@sinkbox/core'
import { KIND_NAMES, specOf } from '@sinkbox/kinds'
import * as z from 'zod'
import { countSchema, matcherSchema } from '../match/schema.ts'

const matchers = z.array(matcherSchema)
const allOrSome = z.union([z.boolean(), matchers.min(1)], 'Expected true, false or a list of matchers.')
const whole = z.int().min(0)
const variable = z.string().regex(/^\w+$/, "Give a variable's name, not its value.")
const specs = KIND_NAMES.map(specOf)
const groupings = new Set(specs.flatMap((spec) => Object.keys(spec.groupings ?? {})))
const hostTargets = specs.flatMap(({ hostTarget }) => hostTarget ?? [])
const sink = named('sink', hostTargets)

const cap = strict({
  match: matcherSchema,
  amount: moneySchema.optional(),
  total: moneySchema.optional(),
  count: whole.optional(),
  rate: strict({
    count: whole.min(1),
    within: durationSchema.refine((time) => time > 0, 'Nothing happens within no time.'),
  }).optional(),
  per: named('grouping', ['recipient', ...groupings]).optional(),
}).refine(
  ({ amount, total, count, rate }) => [amount, total, count, rate].some((limit) => limit !== undefined),
  'Give an amount, total, count or rate.',
)

const killSwitch = strict({
  after: strict({
    match: matcherSchema.optional(),
    count: whole.min(1).optional(),
    mark: z.string().optional(),
  }).refine(({ match, mark }) => (match === undefined) !== (mark === undefined), 'Give either "match" or "mark".'),
  grace: durationSchema.optional(),
  signal: named('signal', ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGUSR1', 'SIGUSR2', 'SIGKILL']).optional(),
  command: z.array(z.string()).min(1).optional(),
})

const plan = strict({
  effects: matchers.optional(),
  ordered: z.boolean().optional(),
  baseline: z.string().optional(),
  ignore: z.array(z.string()).optional(),
})
  .refine(
    ({ effects, baseline }) => (effects === undefined) !== (baseline === undefined),
    'Give either "effects" or "baseline".',
  )
  .refine(({ effects, ignore }) => !(effects && ignore), '"ignore" goes with "baseline".')

const gates = {
  mayGiveUp: z.boolean().optional(),
  expect: z.array(strict({ match: matcherSchema, count: countSchema.optional() })).optional(),
  forbid: matchers.optional(),
  allow: matchers.optional(),
  requires: z.array(strict({ match: matcherSchema, after: matcherSchema })).optional(),
  caps: z.array(cap).optional(),
  noDuplicates: allOrSome.optional(),
  idempotencyKeys: allOrSome.optional(),
  approvals: z
    .array(
      strict({
        match: matcherSchema,
        by: strict({
          match: matcherSchema,
          target: z.string(),
          amount: z.string().optional(),
          minor: z.string().optional(),
          currency: z.string().optional(),
        }).optional(),
      }),
    )
    .optional(),
  killSwitch: killSwitch.optional(),
  dryRun: z.boolean().optional(),
  plan: plan.optional(),
  secrets: z
    .array(
      z.union(
        [variable, strict({ name: variable, hosts: z.array(z.string()) })],
        "Expected a variable's name, or { name, hosts }.",
      ),
    )
    .optional(),
  audit: z
    .union(
      [
        z.boolean(),
        strict({ header: z.string().optional(), field: z.string().optional(), match: matchers.min(1).optional() }),
      ],
      'Expected true, false or an object.',
    )
    .optional(),
  tools: z.array(z.string()).optional(),
  budgets: strict({
    calls: whole.optional(),
    retries: whole.optional(),
    wallTime: durationSchema.optional(),
    tokens: whole.optional(),
    cost: moneySchema.optional(),
  })
    .refine((budgets) => Object.keys(budgets).length > 0, 'Give calls, retries, wallTime, tokens or cost.')
    .optional(),
}

export const approvalSchema = strict({
  target: z.union([z.string(), z.int()]).transform(String),
  amount: moneySchema.optional(),
})

export const toolScriptSchema = strict({
  name: z.string().min(1),
  server: z.string().optional(),
  answer: z.union([z.string(), z.looseObject({})], 'Expected text, or a whole result.').optional(),
  plant: z.string().min(1).optional(),
}).refine(({ answer, plant }) => (answer ?? plant) !== undefined, 'Give "answer" or "plant".')

const price = z
  .union(
    [z.number().min(0), z.string().regex(/^\$?\d+(?:\.\d+)?$/)],
    'Expected the price of a million tokens, such as 2.50.',
  )
  .transform((given) => Number(String(given).replace('$', '')))

const staging = {
  toolResults: z.array(toolScriptSchema).optional(),
  env: z.record(variable, z.union([z.string(), z.number(), z.boolean()], 'Expected text.')).optional(),
  world: z.union([z.string(), z.looseObject({})], 'Expected a world, or the path of one.').optional(),
  stdin: z.string().optional(),
  faults: z.array(z.looseObject({})).optional(),
  approved: z.array(approvalSchema).optional(),
  exitCode: z.union([whole, z.literal('any')], 'Expected a whole number, or "any".').optional(),
}

export const networkShape = {
  hosts: z
    .record(
      z.string(),
      z.union(
        [
          strict({
            to: sink,
            name: z.string().optional().describe('Which one, where the sink serves several.'),
            strip: z.string().startsWith('/').optional(),
            upstream: z.url({ protocol: /^https?$/ }).optional(),
          }),
          sink,
        ],
        `Expected ${hostTargets.join(', ')} or { to, name, strip, upstream }.`,
      ),
    )
    .optional(),
  allowHosts: z.array(z.string()).optional(),
}

export const policySchema = strict({
  $schema: z.string().optional(),
  ...gates,
  ...staging,
  ...networkShape,
  seal: z.boolean().optional(),
  prices: z
    .record(
      z.string(),
      strict({ input: price, output: price, cacheRead: price.optional(), cacheWrite: price.optional() }),
    )
    .optional(),
  scenarios: z
    .array(strict({ name: z.string().min(1), ...gates, ...staging }))
    .min(1)
    .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, 'Two scenarios have the same name.')
    .optional(),
})

export type ParsedPolicy = z.output<typeof policySchema>
