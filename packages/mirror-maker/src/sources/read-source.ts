// Tells what sort of source a file is, by its content.
import { readText } from '@sinkbox/client/internal'
import { InputError, isPlainObject, printable, within } from '@sinkbox/core'
import { parseExport } from '@sinkbox/judge'
import { JSON_SCHEMA, load, type Type, types, type YAMLException } from 'js-yaml'
import type { Outline } from '../operation.ts'
import type { Exchange } from '../traffic/exchange.ts'
import { readDescription } from './description.ts'
import { exchangesOfExport } from './export.ts'
import { exchangesOfHar } from './har.ts'
import { type Tool, toolsIn } from './tools.ts'

const MOST_BYTES = 100 * 1024 * 1024

export type Source = { description: Outline } | { traffic: Exchange[] } | { tools: Tool[] } | { mirror: object }

declare module 'js-yaml' {
  const types: { merge: Type }
}

/** JSON is YAML too, and the YAML parser names the place of a fault. Dates stay text. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    try {
      return load(text, { schema: JSON_SCHEMA.extend({ implicit: [types.merge] }) })
    } catch (error) {
      const { reason, mark, message } = error as YAMLException
      const place = mark ? ` at line ${mark.line + 1}, column ${mark.column + 1}` : ''
      throw new InputError(`It is neither JSON nor YAML: ${printable(reason ?? message)}${place}.`)
    }
  }
}

function sourceIn(text: string): Source | Promise<Source> {
  if (/^\s*\{\s*"type":\s*"sinkbox-export"/.test(text)) return { traffic: exchangesOfExport(parseExport(text)) }
  const data = parse(text)
  const keys = isPlainObject(data) ? Object.keys(data) : []
  if (keys.includes('openapi') || keys.includes('swagger'))
    return readDescription(data as Record<string, unknown>).then((description) => ({ description }))
  if (keys.includes('log')) return { traffic: exchangesOfHar(data) }
  if (keys.includes('mirror')) return { mirror: data as object }
  if (keys.includes('tools')) return { tools: toolsIn(data) }
  throw new InputError(
    'It is not an OpenAPI or Swagger description, a HAR file, a Sinkbox export or a list of MCP tools.',
  )
}

export async function readSource(path: string): Promise<Source> {
  const text = await readText(path, MOST_BYTES)
  try {
    return await sourceIn(text)
  } catch (error) {
    return within(path, () => {
      throw error
    })
  }
}
