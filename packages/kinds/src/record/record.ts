import { type Doubt, field, jsonField, stringifyJson, unlessItHas, valueTypes } from '@sinkbox/core'
import { apiFields, by, cannotUndo, joined, NO_UNDO, plainCall, SAMPLE_CALL, subject } from '../shared/common.ts'
import type { KindSpec } from '../shared/kind.ts'
import type { RecordClauses, RecordEffect } from './types.ts'

const summary = (effect: RecordEffect) =>
  joined(effect.action, effect.collection, effect.target, effect.guess && '(a guess)')
const withoutAfter = unlessItHas((effect: RecordEffect) => effect.after)

const GUESS: Doubt = {
  reason: 'The mirror does not know what this call does.',
  remedy: 'Describe its route in the mirror file, or add guess: { exists: false }.',
}
const UNKNOWN_CHANGE: Doubt = { ...GUESS, remedy: 'Describe its route in the mirror file, or begin a step after it.' }
const ifGuessed = ({ guess }: RecordEffect) => guess && GUESS
const ifAllGuessed = ({ guess }: RecordEffect) => (guess === 'all' ? GUESS : undefined)
const withoutTarget = unlessItHas((effect: RecordEffect) => effect.target)

export const record: KindSpec<RecordEffect, RecordClauses> = {
  noun: 'record write',
  fields: {
    mirror: field(valueTypes.identifier, (effect) => effect.mirror, { lead: 'at' }),
    collection: field(valueTypes.identifier, (effect) => effect.collection, { lead: 'in', gap: ifAllGuessed }),
    id: field(valueTypes.fieldValue, (effect) => effect.target, {
      gap: (effect) => (effect.target === undefined ? ifGuessed(effect) : undefined) ?? withoutTarget(effect),
    }),
    before: jsonField(
      (effect) => effect.before,
      (effect) => (effect.before ? undefined : ifGuessed(effect)),
    ),
    after: jsonField(
      (effect) => effect.after,
      (effect) => ifGuessed(effect) ?? (effect.action === 'delete' ? undefined : withoutAfter(effect)),
    ),
    ...apiFields(summary),
    action: field(valueTypes.identifier, (effect) => effect.action, { gap: ifGuessed }),
    guess: field(valueTypes.identifier, (effect) => effect.guess),
  },
  namedBySinks: ['mirror', 'collection', 'action'],
  choices: { guess: ['action', 'all'] },
  summary,

  preview: ({ action, params, provider }) => (action === 'delete' ? provider : stringifyJson(params)),
  identifying: ({ collection, action, target }) => ({
    collection,
    action,
    id: action === 'create' ? undefined : target,
  }),
  transcript: ({ action, method, params }) => ({ method: action === 'update' ? method : undefined, params }),
  undo({ action, collection, target, before, mirror, guess, undoneBy }) {
    if (guess) return cannotUndo(GUESS.reason)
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
  stateGap: (effect) => (effect.outcome === 'accepted' && effect.guess ? UNKNOWN_CHANGE : undefined),
  act: plainCall.act,
  volatile: ['response', 'undoneBy'],
}
