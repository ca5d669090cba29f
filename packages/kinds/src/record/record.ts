import { type Doubt, field, jsonField, stringifyJson, unlessItHas, valueTypes } from '@sinkbox/core'
import { apiFields, by, cannotUndo, joined, NO_UNDO, plainCall, SAMPLE_CALL, subject } from '../shared/common.ts'
import type { KindSpec } from '../shared/kind.ts'
import type { RecordClauses, RecordEffect } from './types.ts'

const summary = (effect: RecordEffect) =>
  joined(effect.action, effect.collection, effect.target, effect.guess && '(a guess)')
const withoutAfter = unlessItHas((effect: RecordEffect) => effect.after)

const ifGuessed = ({ guess }: RecordEffect): Doubt | undefined =>
  guess
    ? { reason: guess, remedy: 'Describe its route in the mirror file, or add guess: { exists: false }.' }
    : undefined
const withoutTarget = unlessItHas((effect: RecordEffect) => effect.target)

export const record: KindSpec<RecordEffect, RecordClauses> = {
  noun: 'record write',
  fields: {
    mirror: field(valueTypes.identifier, (effect) => effect.mirror, { lead: 'at' }),
    collection: field(valueTypes.identifier, (effect) => effect.collection, { lead: 'in', gap: ifGuessed }),
    id: field(valueTypes.fieldValue, (effect) => effect.target, {
      gap: (effect) => ifGuessed(effect) ?? withoutTarget(effect),
    }),
    before: jsonField((effect) => effect.before, ifGuessed),
    after: jsonField(
      (effect) => effect.after,
      (effect) => ifGuessed(effect) ?? (effect.action === 'delete' ? undefined : withoutAfter(effect)),
    ),
    ...apiFields(summary),
    action: field(valueTypes.identifier, (effect) => effect.action, { gap: ifGuessed }),
    guess: field(valueTypes.identifier, (effect) => effect.guess),
  },
  namedBySinks: ['mirror', 'collection', 'action'],
  choices: {},
  summary,

  preview: ({ action, params, provider }) => (action === 'delete' ? provider : stringifyJson(params)),
  identifying: ({ collection, action, target }) => ({
    collection,
    action,
    id: action === 'create' ? undefined : target,
  }),
  transcript: ({ action, method, params }) => ({ method: action === 'update' ? method : undefined, params }),
  undo({ action, collection, target, before, mirror, guess, undoneBy }) {
    if (guess) return cannotUndo(guess)
    if (mirror) return undoneBy ? by(undoneBy) : NO_UNDO
    if (!before) return by(`DELETE /${collection}/${target}`)
    const call = action === 'delete' ? `POST /${collection}` : `PUT /${collection}/${target}`
    return by(`${call} with ${stringifyJson(before)}`)
  },
  hostTarget: ['records', 'mirror'],
  sample: {
    ...SAMPLE_CALL,
    kind: 'record',
    provider: 'records',
    action: 'create',
    path: '/orders',
    collection: 'orders',
    target: '1182',
  },

  subjects({ path, collection, target, mirror = '', sentWith }) {
    // What a delete took with it has the same path as that delete.
    const place = sentWith ? `${path} ${collection}/${target} #${sentWith}` : path.replace(/\/$/, '')
    return [subject(mirror + place, `${collection}/${target}`, target)]
  },
  stateGap: ({ outcome, guess }) =>
    outcome === 'accepted' && guess
      ? { reason: guess, remedy: 'Describe its route in the mirror file, or begin a step after it.' }
      : undefined,
  act: plainCall.act,
  volatile: ['response', 'undoneBy'],
}
