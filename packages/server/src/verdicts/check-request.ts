import { strict } from '@sinkbox/core'
import { policySchema } from '@sinkbox/judge'
import * as z from 'zod'
import * as schemas from './schemas.ts'

/** A request to judge the log against a policy. */
export const checkRequest = strict({
  policy: policySchema,
  secrets: z.record(z.string(), z.string()).default({}).describe('The values of the variables that the policy names.'),
  baseline: z.string().optional().describe('The export that the plan names.'),
  output: z.string().default('').describe("The program's output."),
  command: z.array(z.string()).optional().describe('The command, to be given back without secrets.'),
  lookups: z.array(z.string()).optional().describe('The names that the program looked up.'),
  wallMs: z.number().optional(),
  withLog: z.boolean().optional(),
  keep: z.boolean().default(true).describe('If it passes, check it again at the next step, reset or close.'),
  origin: schemas.origin,
  ...schemas.patience,
})
