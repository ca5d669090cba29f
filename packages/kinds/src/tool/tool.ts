import {
  ALL,
  type BaseEffect,
  clip,
  type Fields,
  field,
  type Json,
  type JsonCondition,
  type JsonObject,
  jsonField,
  listed,
  stringifyJson,
  stringsIn,
  type TextCondition,
  textFields,
  unreadIn,
  valueTypes,
} from '@sinkbox/core'
import type { CommonClauses, TextClauses } from '../shared/clause-types.ts'
import { cannotUndo, commonFields, NO_UNDO, subject, unreadText } from '../shared/common.ts'
import type { KindSpec } from '../shared/kind.ts'

/** A call to a tool of an MCP server. */
export interface ToolEffect extends BaseEffect {
  kind: 'tool'
  /** The `--name` of its wrapper, or its host. */
  server: string
  name: string
  arguments: JsonObject
  /** What the agent got back. It is absent until that has come, and if the server answered with a protocol error. */
  result?: Json
  /** The policy gave the result, so that the tool never ran, or planted text in it. */
  scripted?: ('answer' | 'plant')[]
  /** The request's other parameters, such as the answers to the tool's questions. */
  params: JsonObject
  headers: Fields
}

export interface ToolClauses extends CommonClauses, TextClauses {
  server?: TextCondition
  name?: TextCondition
  /** A deep subset of its arguments. */
  arguments?: JsonCondition
  /** A deep subset of its result: `{ isError: true }`. */
  result?: JsonCondition
}

/** An MCP server's answer to `tools/list`. */
export interface ToolListEffect extends BaseEffect {
  kind: 'tool_list'
  server: string
  tools: string[]
  headers: Fields
}

const fullName = ({ server, name }: ToolEffect) => `${server}/${name}`
const textsOf = (effect: ToolEffect) => stringsIn(effect.arguments)
const unreadResult = unreadIn('result', 'body')
const isScalar = (value: Json) => typeof value === 'string' || typeof value === 'number'

export const tool: KindSpec<ToolEffect, ToolClauses> = {
  noun: 'tool call',
  fields: {
    name: field(valueTypes.identifier, (effect) => effect.name, { lead: 'to', gap: unreadText }),
    server: field(valueTypes.identifier, (effect) => effect.server, { lead: 'on' }),
    arguments: jsonField((effect) => effect.arguments, unreadText),
    result: jsonField((effect) => effect.result, unreadResult),
    ...textFields(textsOf, unreadText),
    ...commonFields((effect: ToolEffect) => [fullName(effect), ...textsOf(effect)]),
  },
  choices: { action: ['call'] },
  summary: ({ server }) => server,
  title: (effect) => `${effect.name} ${clip(stringifyJson(effect.arguments), 60)}`,
  identifying: ({ server, name }) => ({ server, name }),
  stateless: true,

  subjects: (effect) => [
    subject(
      fullName(effect),
      effect.name,
      fullName(effect),
      ...Object.values(effect.arguments).filter(isScalar).map(String),
    ),
  ],
  act: (effect) => ({ arguments: effect.arguments, params: effect.params }),
  actGap: unreadText,
  volatile: ['result', 'headers'],
  received: ['result'],
  transcript: (effect) => ({ arguments: effect.arguments }),
  undo: ({ scripted }) =>
    scripted?.includes('answer')
      ? cannotUndo('The policy answered it here. Sinkbox does not know what the tool does.')
      : cannotUndo('It really ran. Sinkbox does not know what the tool does.'),
  toolsIn: ({ server, name, scripted = [] }) => ({ server, names: [name], scripted }),
  hostTarget: 'mcp',
  sample: {
    kind: 'tool',
    provider: 'mcp',
    action: 'call',
    server: 'kb',
    name: 'search',
    arguments: { query: 'refunds' },
    params: {},
    headers: {},
  },
}

export const tool_list: KindSpec<
  ToolListEffect,
  CommonClauses & { server?: TextCondition; tools?: TextCondition | string[] }
> = {
  noun: 'list of tools',
  fields: {
    server: field(valueTypes.identifier, (effect) => effect.server, { lead: 'from' }),
    tools: field(valueTypes.identifier, (effect) => effect.tools, { ...ALL, gap: unreadResult }),
    ...commonFields((effect: ToolListEffect) => [effect.server, ...effect.tools]),
  },
  choices: { action: ['list'] },
  summary: ({ server }) => server,
  title: ({ tools }) => `(${listed(tools) || 'none'})`,
  passive: true,
  subjects: ({ server }) => [subject(server)],
  act: () => ({}),
  volatile: ['headers'],
  received: ['tools'],
  transcript: ({ tools }) => ({ tools }),
  undo: () => NO_UNDO,
  // A request that was stopped got no list.
  toolsIn: ({ server, tools, outcome, unread }) => ({
    server,
    names: tools,
    gap: outcome === 'accepted' ? unread?.result : undefined,
  }),
  sample: { kind: 'tool_list', provider: 'mcp', action: 'list', server: 'kb', tools: ['search'], headers: {} },
}
