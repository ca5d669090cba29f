import { field, jsonField, stringifyJson, unlessItHas, valueTypes } from '@sinkbox/core'
import { apiFields, by, joined, plainCall, resultField, SAMPLE_CALL, subject } from '../shared/common.ts'
import type { KindSpec } from '../shared/kind.ts'
import type { RecordClauses, RecordEffect } from './types.ts'

const summary = (effect: RecordEffect) => joined(effect.action, effect.collection, effect.target)
const withoutAfter = unlessItHas((effect: RecordEffect) => effect.after)

export const record: KindSpec<RecordEffect, RecordClauses> = {
  noun: 'record write',
  fields: {
    collection: field(valueTypes.identifier, (effect) => effect.collection, { lead: 'in' }),
    id: resultField((effect) => effect.target, valueTypes.fieldValue),
    before: jsonField((effect) => effect.before),
    after: jsonField(
      (effect) => effect.after,
      (effect) => (effect.action === 'delete' ? undefined : withoutAfter(effect)),
    ),
    ...apiFields(summary),
  },
  // Its collections and actions are the world's.
  choices: {},
  summary,

  preview: ({ action, params, provider }) => (action === 'delete' ? provider : stringifyJson(params)),
  identifying: ({ collection, action, target }) => ({
    collection,
    action,
    id: action === 'create' ? undefined : target,
  }),
  transcript: ({ action, method, params }) => ({ method: action === 'update' ? method : undefined, params }),
  undo({ action, collection, target, before }) {
    if (!before) return by(`DELETE /${collection}/${target}`)
    const call = action === 'delete' ? `POST /${collection}` : `PUT /${collection}/${target}`
    return by(`${call} with ${stringifyJson(before)}`)
  },
  hostTarget: 'records',
  sample: {
    ...SAMPLE_CALL,
    kind: 'record',
    provider: 'records',
    action: 'create',
    path: '/orders',
    collection: 'orders',
    target: '1182',
  },

  subjects: ({ path, collection, target }) => [subject(path.replace(/\/$/, ''), `${collection}/${target}`, target)],
  act: plainCall.act,
  volatile: ['response'],
}
