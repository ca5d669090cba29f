// What the names of an MCP server's tools say that they do: `create_ticket`, `listTickets`, `ticket_delete`.
import {
  type MirrorFile,
  nameKey,
  namesChange,
  type Resource,
  type Route,
  type Schema,
  Schemas,
  wordsIn,
} from '@sinkbox/records/mirror'
import { References } from '../sources/references.ts'
import { SchemaReader } from '../sources/schema-reader.ts'
import type { Tool } from '../sources/tools.ts'
import { isPlural, nounKey, plural, singular, usableName } from '../words.ts'
import { listOf } from './paging.ts'
import { listPathIn, recordPathIn } from './records.ts'
import { idRule } from './resources.ts'

const VERBS: [RegExp, Route['does']][] = [
  [/^(?:create|add|new|insert)$/, 'create'],
  [/^(?:get|read|fetch|retrieve|show|view|lookup)$/, 'read'],
  [/^(?:list|search|find)$/, 'list'],
  [/^(?:update|edit|modify|patch)$/, 'update'],
  [/^(?:delete|remove|destroy)$/, 'delete'],
]

function meaningOf(name: string): { does?: Route['does']; noun: string } {
  const words = wordsIn(name)
  const position = words.findIndex((word) => VERBS.some(([pattern]) => pattern.test(word)))
  const after = words.slice(position + 1).filter((word) => word !== 'all')
  const noun = (after.length > 0 ? after : words.slice(0, position)).join('_')
  // `add_label_to_ticket` and `list_delete` are more than their first verb says.
  const isMore = (word: string, at: number) =>
    /^(?:to|from|and|or|then|by|for)$/.test(word) || (at !== position && namesChange(word))
  const isPlain = position >= 0 && !words.some(isMore)
  const [, does] = (isPlain && noun && VERBS.find(([pattern]) => pattern.test(words[position] ?? ''))) || []
  return { does: does === 'read' && isPlural(noun) && noun !== singular(noun) ? 'list' : does, noun }
}

/** Adds a route for each tool, and a resource for each thing that the tools create, or read by its id. */
export async function addTools(file: MirrorFile, tools: readonly Tool[]): Promise<string[]> {
  const notes: string[] = []
  async function read(tool: string, root: Record<string, unknown>): Promise<Schema> {
    const references = await References.of(root)
    const reader = new SchemaReader(references)
    const prefixed = (value: unknown) =>
      JSON.parse(JSON.stringify(value).replaceAll('"$ref":"#/schemas/', `"$ref":"#/schemas/${usableName(tool)}_`))
    const schema = { ...reader.read(root), ...describedLike(root, reader) }
    for (const [name, each] of Object.entries(reader.finish()))
      file.schemas[`${usableName(tool)}_${name}`] = prefixed(each)
    notes.push(...references.notes)
    return prefixed(schema)
  }
  const all = []
  for (const tool of tools) {
    const [input, output] = [
      await read(tool.name, tool.inputSchema ?? {}),
      tool.outputSchema && (await read(`${tool.name}_result`, tool.outputSchema)),
    ]
    all.push({ tool, input, output, ...meaningOf(tool.name) })
  }

  const schemas = new Schemas(file.schemas)
  const idArgumentOf = (input: Schema, noun: string, isOwn: boolean) =>
    input.required?.find((name) =>
      ['id', 'number', 'key', 'uuid'].some(
        (end) => nameKey(name) === nounKey(noun) + end || (isOwn && nameKey(name) === end),
      ),
    )
  const resourceFor = (noun: string) => Object.keys(file.resources).find((name) => nounKey(name) === nounKey(noun))

  for (const { does, noun, input, output } of all) {
    const isNamed = does === 'read' && idArgumentOf(input, noun, true)
    if ((does !== 'create' && !isNamed) || resourceFor(noun)) continue
    const siblings = all.filter((each) => nounKey(each.noun) === nounKey(noun) && each.does !== 'create')
    const [idShape = {}] = siblings.flatMap(
      (each) => schemas.at(each.input, idArgumentOf(each.input, noun, true) ?? '?') ?? [],
    )
    const sent = all.flatMap((each) =>
      nounKey(each.noun) === nounKey(noun) && /create|update/.test(each.does ?? '')
        ? Object.entries(each.input.properties ?? {}).filter(([name]) => name !== idArgumentOf(each.input, noun, true))
        : [],
    )
    const returned = schemas.shapeOf(schemas.at(output, recordPathIn(schemas, output, noun))).properties
    const resource: Resource = {
      id: ['id'],
      made: { id: idRule(schemas.shapeOf(idShape), 'id', false) },
      schema: { type: 'object', properties: { id: idShape, ...Object.fromEntries(sent), ...returned } },
    }
    file.resources[usableName(plural(noun))] = resource
  }

  for (const { tool, does, noun, input, output } of all) {
    const resource = does && resourceFor(noun)
    const keyOf = (name: string) => {
      const argument = idArgumentOf(input, name, name === resource)
      return argument ? [[argument, `${name}.${file.resources[name]?.id.at(-1)}`] as const] : []
    }
    const others = Object.keys(file.resources)
      .filter((name) => name !== resource)
      .flatMap(keyOf)
    const own = resource && does !== 'create' && does !== 'list' ? keyOf(resource) : []
    const common = {
      keys: Object.fromEntries([...others, ...own]),
      description: tool.description,
      request: { schema: input },
    }
    const [above] = others.at(-1)?.[1].split('.') ?? []
    let route: Route
    if (!resource || !does || (own.length === 0 && does !== 'create' && does !== 'list')) {
      const isRead = tool.annotations?.readOnlyHint ?? (does === 'read' || does === 'list')
      route = {
        does: isRead ? 'answer' : 'guess',
        resource: isRead ? undefined : above,
        ...common,
        reply: output ? { schema: output } : { body: { ok: true } },
      }
    } else if (does === 'list') {
      const at = listPathIn(schemas, output, noun) ?? resource
      route = {
        does,
        resource,
        ...common,
        reply: { at, schema: output },
        list: listOf(schemas, schemas.propertiesOf(input), output, at, [], true),
      }
    } else {
      const reply =
        does === 'delete' && !output
          ? { body: { deleted: true } }
          : { at: recordPathIn(schemas, output, noun) || undefined, schema: output }
      route = { does, resource, ...common, reply }
      const made = file.resources[resource] as Resource
      const [argument] = others.at(-1) ?? []
      if (does === 'create' && above && argument && file.resources[above]?.parent !== resource) {
        made.parent ??= above
        made.references = { ...made.references, [argument]: above }
        made.made = { ...made.made, [argument]: { is: 'template', text: `{$${others.at(-1)?.[1]}}` } }
      }
    }
    file.routes[`TOOL ${tool.name}`] = route
  }
  return notes
}

/** An agent chooses its arguments by their descriptions, so these stay. */
function describedLike({ properties }: Record<string, unknown>, reader: SchemaReader): Schema {
  const members = Object.entries((properties ?? {}) as Record<string, { description?: string } | null>)
  return {
    type: 'object',
    properties: Object.fromEntries(
      members.map(([name, each]) => [name, { ...reader.read(each), description: each?.description }]),
    ),
  }
}
