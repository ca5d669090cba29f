import { FAULT_ACTIONS, FAULT_STAGES, HOUR, InputError, named, strict, unknownName } from '@sinkbox/core'
import { compileMatcher, matcherSchema, type Vocabulary } from '@sinkbox/judge'
import { KIND_NAMES, specOf } from '@sinkbox/kinds'
import * as z from 'zod'

export const faultSchema = strict({
  do: named('fault', FAULT_ACTIONS),
  match: matcherSchema.optional(),
  call: z.string().min(1).optional().describe('In place of a matcher: the name that a fault search gave a call.'),
  when: named('moment', ['before', 'after']).optional().describe('Before the commit, unless given.'),
  times: z.union([z.int().min(1), z.literal('always')], 'Expected a whole number, or "always".').optional(),
  skip: z.int().min(0).optional(),
  probability: z.number().gt(0).max(1).optional(),
  seed: z.union([z.string(), z.number()]).optional(),
  optional: z.boolean().optional(),
  status: z.int().min(400).max(599).optional(),
  code: z.union([z.string(), z.int()]).optional(),
  message: z.string().max(1000).optional(),
  recipient: z.string().optional(),
  stage: named('stage', FAULT_STAGES)
    .optional()
    .describe('Refuse a mail at this point of its conversation, before its message.'),
  saved: z.boolean().optional(),
  retryAfter: z.int().min(0).optional().describe('Seconds.'),
  delayMs: z.number().min(0).max(HOUR).optional(),
  field: z.string().min(1).optional(),
  sink: z.string().optional(),
})

export type FaultSpec = z.output<typeof faultSchema>

export const stageOf = ({ stage, recipient }: FaultSpec) => (recipient === undefined ? stage : 'recipient')

export const isForCallbacks = (spec: FaultSpec) => spec.do === 'repeat' || spec.do === 'late'

const OWN_FIELDS: Partial<Record<keyof FaultSpec, FaultSpec['do']>> = {
  status: 'error',
  code: 'error',
  message: 'error',
  recipient: 'error',
  stage: 'error',
  saved: 'error',
  retryAfter: 'rate-limit',
  delayMs: 'delay',
  field: 'omit',
  sink: 'outage',
}
const REQUIRED: Partial<Record<FaultSpec['do'], keyof FaultSpec>> = { delay: 'delayMs', omit: 'field' }

/** Refuses a fault that could not do what it seems to say. */
export function checkFault(spec: FaultSpec, vocabulary: Vocabulary, sinks: string[]): void {
  for (const [field, action] of Object.entries(OWN_FIELDS)) {
    if (field in spec && action !== spec.do && !(field === 'delayMs' && spec.do === 'hang'))
      throw new InputError(`"${field}" goes with "${action}", not with "${spec.do}".`)
  }
  const aim = 'call' in spec || isForCallbacks(spec) ? 'call' : 'match'
  const required =
    spec.do === 'outage' ? undefined : [aim, REQUIRED[spec.do]].find((field) => field && !(field in spec))
  if (required) throw new InputError(`${required}: Missing.`)
  if (spec.call && spec.match) throw new InputError('Give either "match" or "call".')
  if (spec.sink !== undefined && !sinks.includes(spec.sink)) throw new InputError(unknownName('sink', spec.sink, sinks))
  if (spec.do === 'omit' && spec.when === 'before')
    throw new InputError('"omit" changes a real reply, so it comes after the commit.')
  if ((stageOf(spec) || spec.saved) && spec.when === 'after')
    throw new InputError('"recipient", "stage" and "saved" come before the commit.')
  if (spec.stage && spec.stage !== stageOf(spec))
    throw new InputError(`At the stage "${spec.stage}", no recipient is known yet.`)
  if (spec.recipient !== undefined) {
    const kind = KIND_NAMES.find((name) => specOf(name).groups?.recipients)
    compileMatcher({ kind, to: spec.recipient }, { vocabulary, at: 'recipient' })
  }
  if (compileMatcher(spec.match ?? {}, { vocabulary, outcome: 'any' }).kinds.every((kind) => kind === 'callback')) {
    throw new InputError('A fault cannot hit a callback. Have the app fail, or hold the callback.')
  }
}
