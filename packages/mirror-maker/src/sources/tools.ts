import { isPlainObject, parseInput } from '@sinkbox/core'
import * as z from 'zod'

const object = z.custom<Record<string, unknown>>(isPlainObject, 'Expected an object.')

const toolSchema = z.object({
  name: z.string().regex(/^\S+$/),
  description: z.string().optional(),
  inputSchema: object.default({}),
  outputSchema: object.optional(),
  annotations: z.object({ readOnlyHint: z.boolean().optional() }).optional(),
})

export type Tool = z.input<typeof toolSchema>

/** From an answer to `tools/list`. */
export const toolsIn = (data: unknown): Tool[] => parseInput(z.object({ tools: z.array(toolSchema) }), data).tools
