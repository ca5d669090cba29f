// A mirror as a file that people can read and diff.
import { isPlainObject, stringifyJson } from '@sinkbox/core'
import { type MirrorFile, SCHEMA_PREFIX } from '@sinkbox/records/mirror'

const WIDTH = 120

/** These hold the API's own values, where an empty object means something. */
const VERBATIM = ['schema', 'query', 'body', 'defaults', 'set', 'when']

const isEmpty = (value: unknown) =>
  value === undefined || (typeof value === 'object' && value !== null && Object.keys(value).length === 0)

function withoutEmpty(value: unknown): unknown {
  if (!isPlainObject(value)) return value
  const members = Object.entries(value).map(
    ([key, member]) => [key, VERBATIM.includes(key) ? member : withoutEmpty(member)] as const,
  )
  return Object.fromEntries(
    members.filter(([key, member]) => (key === 'body' ? member !== undefined : !isEmpty(member))),
  )
}

/** Without settings that say nothing, and schemas that nothing refers to. */
export function tidied({ schemas, ...rest }: MirrorFile): unknown {
  const file = withoutEmpty(rest) as object
  const used = new Set<string>()
  const visit = (value: unknown) => {
    for (const [, name = ''] of JSON.stringify(value).matchAll(new RegExp(`"\\$ref":"${SCHEMA_PREFIX}([^"]+)"`, 'g')))
      used.add(name)
  }
  visit(file)
  for (const name of used) visit(schemas[name] ?? {})
  return { ...file, schemas: Object.fromEntries([...used].sort().map((name) => [name, schemas[name]])) }
}

/** The text of a value on one line, unless that is longer than `room`. */
function inOneLine(value: unknown, room: number): string | undefined {
  if (!Array.isArray(value) && !isPlainObject(value)) return stringifyJson(value ?? null)
  let text = ''
  for (const [key, member] of Object.entries(value)) {
    if (member === undefined) continue
    const inner = text.length < room ? inOneLine(member, room - text.length) : undefined
    if (inner === undefined) return undefined
    text += `${text && ', '}${Array.isArray(value) ? '' : `${JSON.stringify(key)}: `}${inner}`
  }
  return text.length > room ? undefined : Array.isArray(value) ? `[${text}]` : text ? `{ ${text} }` : '{}'
}

function textOf(value: unknown, indent: string, lead: string): string {
  const line = inOneLine(value, WIDTH - indent.length - lead.length - 5)
  if (line !== undefined) return indent + lead + line
  const isList = Array.isArray(value)
  const members = Object.entries(value as object).filter(([, member]) => member !== undefined)
  const lines = members.map(([key, member]) => textOf(member, `${indent}  `, isList ? '' : `${JSON.stringify(key)}: `))
  return `${indent}${lead}${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`
}

export const mirrorText = (file: MirrorFile) => `${textOf(tidied(file), '', '')}\n`
