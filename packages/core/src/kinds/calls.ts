// The kinds that are no more than a call: to one of a provider's lesser objects, or back to the app.
import type { ApiEffect, CallbackEffect, ReadEffect, RequestEffect, VerificationEffect } from '../effects.ts'
import { field, jsonField, namedValues } from '../match/fields.ts'
import type { ApiClauses, CallbackClauses, Clauses } from '../match/types.ts'
import * as types from '../match/value-types.ts'
import { clip } from '../text.ts'
import { apiFields, httpFields, joined, plainCall, requestLine, resultField, subject } from './common.ts'
import type { KindSpec } from './kind.ts'

export function objectKind<E extends ApiEffect>(noun: string, actions: string[]): KindSpec<E, keyof ApiClauses> {
  const summary = (effect: E) => joined(effect.action, effect.target)
  return { noun, fields: apiFields(summary), choices: { action: actions }, summary, ...plainCall }
}

const verificationSummary = (effect: VerificationEffect) => joined(effect.action, effect.target, effect.status)

export const verification: KindSpec<VerificationEffect, keyof Clauses['verification']> = {
  noun: 'verification',
  fields: { status: resultField((effect) => effect.status), ...apiFields(verificationSummary) },
  choices: { action: ['check', 'approve', 'cancel'], status: ['pending', 'approved', 'canceled'] },
  summary: verificationSummary,
  stateless: true,
  ...plainCall,
}

export const read: KindSpec<ReadEffect, keyof ApiClauses> = {
  noun: 'read',
  fields: apiFields(requestLine),
  choices: { action: ['get', 'head'] },
  summary: requestLine,
  passive: true,
  ...plainCall,
}

export const request: KindSpec<RequestEffect, keyof ApiClauses> = {
  noun: 'request',
  fields: apiFields(requestLine),
  choices: { action: ['post', 'put', 'patch', 'delete', 'options'] },
  summary: requestLine,
  ...plainCall,
}

const callbackSummary = (effect: CallbackEffect) => `${effect.action} to ${clip(effect.path, 60)}`

export const callback: KindSpec<CallbackEffect, keyof CallbackClauses> = {
  noun: 'callback',
  fields: {
    url: field(types.identifier, (effect) => effect.url, { lead: 'to' }),
    target: field(types.identifier, (effect) => effect.target, { lead: 'about' }),
    json: jsonField((effect) => effect.json),
    form: namedValues((effect) => effect.form),
    ...httpFields((effect: CallbackEffect) => [callbackSummary(effect)]),
  },
  // Its actions are the sinks'.
  choices: {},
  summary: callbackSummary,
  passive: true,

  subjects: ({ url }) => [subject(url, url)],
  act: ({ action, target }) => ({ action, target }),
  // The provider writes the request, and not the program.
  volatile: ['json', 'form', 'headers', 'response'],
}
