// Reads a request in OpenAI's Chat or Responses format, or Anthropic's Messages format.
import { isPlainObject, type Json, type JsonObject, valueAt } from '@sinkbox/core'

export const listAt = (value: unknown, path: string) =>
  [valueAt(value, path)].flat().filter(isPlainObject) as JsonObject[]

export function textAt(value: unknown, path: string): string | undefined {
  const found = valueAt(value, path)
  return typeof found === 'string' ? found : undefined
}

/** Where the three formats keep what is said to the model. */
const PROMPT_FIELDS = ['system', 'instructions', 'messages', 'input', 'prompt']
/** The labels of a message or a block. */
const LABELS = ['role', 'type']

function textsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value]
  if (Array.isArray(value)) return value.flatMap(textsIn)
  if (!isPlainObject(value)) return []
  return Object.entries(value as JsonObject).flatMap(([name, member]) => (LABELS.includes(name) ? [] : textsIn(member)))
}

export const promptOf = (body: JsonObject) => PROMPT_FIELDS.flatMap((name) => textsIn(body[name])).join('\n')

/** A built-in tool goes by its type, and a server that the API itself calls by `mcp:` and its name. */
function namesOf(tool: JsonObject): string[] {
  if (Array.isArray(tool.tools)) return listAt(tool, 'tools').flatMap(namesOf)
  const server = textAt(tool, 'server_label') ?? textAt(tool, 'mcp_server_name')
  if (server !== undefined) return [`mcp:${server}`]
  return [
    ['function.name', 'custom.name', 'name', 'type'].map((path) => textAt(tool, path)).find(Boolean) ?? '(no name)',
  ]
}

export function toolsOf(body: JsonObject): string[] {
  // An item of the input may bring tools too.
  const inInput = listAt(body, 'input').flatMap((item) => listAt(item, 'tools'))
  const names = [
    ...[...listAt(body, 'tools'), ...listAt(body, 'functions'), ...inInput].flatMap(namesOf),
    ...listAt(body, 'mcp_servers').map((server) => `mcp:${textAt(server, 'name')}`),
    ...(body.web_search_options ? ['web_search'] : []),
  ]
  return [...new Set(names)]
}
