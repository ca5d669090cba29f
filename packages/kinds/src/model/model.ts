import {
  ALL,
  type BaseEffect,
  counted,
  type Fields,
  field,
  type TextCondition,
  textFields,
  unreadIn,
  valueTypes,
} from '@sinkbox/core'
import type { CommonClauses, TextClauses } from '../shared/clause-types.ts'
import { commonFields, NO_UNDO, subject, unreadText } from '../shared/common.ts'
import type { KindSpec, TokenUsage } from '../shared/kind.ts'

/** A call to a language model's API. */
export interface ModelEffect extends BaseEffect {
  kind: 'model'
  host: string
  path: string
  /** As the request names it. */
  model: string
  /** The texts of the request, one to a line: instructions, messages and the results of tools. */
  prompt: string
  /** The tools that the request offers to the model. */
  tools: string[]
  /** The status and the text of the answer, once that has come. */
  status?: number
  reply?: string
  /** Absent if the API did not report it. */
  usage?: TokenUsage
  headers: Fields
}

export interface ModelClauses extends CommonClauses, TextClauses {
  host?: TextCondition
  model?: TextCondition
  /** The name of a tool that it offers. A list names all of them. */
  tools?: TextCondition | string[]
  reply?: TextCondition
}

export const NO_TOKENS: TokenUsage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 }

export const tokensIn = ({ input, cacheRead, cacheWrite, output }: TokenUsage) =>
  input + cacheRead + cacheWrite + output

export const model: KindSpec<ModelEffect, ModelClauses> = {
  noun: 'model call',
  fields: {
    model: field(valueTypes.identifier, (effect) => effect.model, { lead: 'to', gap: unreadText }),
    host: field(valueTypes.caselessName, (effect) => effect.host, { lead: 'at' }),
    tools: field(valueTypes.identifier, (effect) => effect.tools, { ...ALL, gap: unreadText }),
    reply: field(valueTypes.prose, (effect) => effect.reply, { gap: unreadIn('result') }),
    ...textFields((effect: ModelEffect) => [effect.prompt], unreadText),
    ...commonFields((effect: ModelEffect) => [effect.model, effect.prompt]),
  },
  choices: { action: ['call'] },
  summary: (effect) => effect.model || effect.host + effect.path,
  title: ({ usage }) => (usage ? `(${counted(tokensIn(usage), 'token')})` : '(tokens unknown)'),
  preview: (effect) => effect.reply,
  identifying: ({ model }) => ({ model }),
  passive: true,

  subjects: ({ host, model }) => [subject(`${host} ${model}`, model)],
  act: ({ prompt, tools }) => ({ prompt, tools }),
  actGap: unreadText,
  volatile: ['reply', 'usage', 'headers'],
  received: ['reply'],
  transcript: ({ tools }) => ({ tools }),
  undo: () => NO_UNDO,
  toolsIn: ({ tools, unread }) => ({ names: tools, gap: unread?.body ?? unread?.text }),
  // A call that was stopped here never reached the API.
  spending: ({ model, usage, outcome }) => ({ model, usage: outcome === 'faulted' ? NO_TOKENS : usage }),
  hostTarget: 'model',
  sample: {
    kind: 'model',
    provider: 'model',
    action: 'call',
    host: 'api.example.test',
    path: '/v1/messages',
    model: 'small-1',
    prompt: 'Hello',
    tools: [],
    headers: {},
  },
}
