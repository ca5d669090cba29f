import {
  clip,
  type Fields,
  type FieldsCondition,
  field,
  type HttpEffect,
  type Json,
  type JsonCondition,
  jsonField,
  namedValues,
  type TextCondition,
  valueTypes,
} from '@sinkbox/core'
import type { HttpClauses } from '../shared/clause-types.ts'
import { httpFields, NO_UNDO, SAMPLE_CALL, subject } from '../shared/common.ts'
import type { KindSpec } from '../shared/kind.ts'
/** One attempt by a sink to call the app back. It is `accepted` when the app answered 2xx. */
export interface CallbackEffect extends HttpEffect {
  kind: 'callback'
  url: string
  /** 1 for the first try. */
  attempt: number
  /** The id of the object that it is about. */
  target?: string
  json?: Json
  form?: Fields
}

export interface CallbackClauses extends HttpClauses {
  url?: TextCondition
  /** The id of the object that it is about. */
  target?: TextCondition
  json?: JsonCondition
  form?: FieldsCondition
}

const callbackSummary = (effect: CallbackEffect) => `${effect.action} to ${clip(effect.path, 60)}`

export const callback: KindSpec<CallbackEffect, CallbackClauses> = {
  noun: 'callback',
  fields: {
    url: field(valueTypes.identifier, (effect) => effect.url, { lead: 'to' }),
    target: field(valueTypes.identifier, (effect) => effect.target, { lead: 'about' }),
    json: jsonField((effect) => effect.json),
    form: namedValues((effect) => effect.form),
    ...httpFields((effect: CallbackEffect) => [callbackSummary(effect)]),
  },
  // Its actions are the sinks'.
  namedBySinks: ['action'],
  choices: {},
  summary: callbackSummary,
  passive: true,

  subjects: ({ url }) => [subject(url, url)],
  act: ({ action, target }) => ({ action, target }),
  // The provider writes the request, and not the program.
  volatile: ['json', 'form', 'headers', 'response'],
  transcript: ({ url }) => ({ url }),
  undo: () => NO_UNDO,
  sample: {
    ...SAMPLE_CALL,
    kind: 'callback',
    provider: 'stripe',
    action: 'charge.refunded',
    url: 'http://localhost/events',
    path: '/events',
    attempt: 1,
  },
}
