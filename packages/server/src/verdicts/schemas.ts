// The fields that every request for a verdict may have.

import { HOUR } from '@sinkbox/core'
import * as z from 'zod'

export const patience = {
  timeoutMs: z.number().min(0).max(HOUR).default(5000).describe('How long to wait for missing effects.'),
  quietMs: z.number().min(0).max(HOUR).default(0).describe('How long the sandbox must be silent first.'),
}

export const origin = z
  .string()
  .max(2000)
  .optional()
  .describe('A label. A close or step that finds this bound broken gives it back.')
