import { unlessItHas } from '../effect/unread.ts'
import type { RecordEffect } from '../effects.ts'
import { field, jsonField } from '../match/fields.ts'
import type { RecordClauses } from '../match/types.ts'
import * as types from '../match/value-types.ts'
import { apiFields, joined, plainCall, resultField, subject } from './common.ts'
import type { KindSpec } from './kind.ts'

const summary = (effect: RecordEffect) => joined(effect.action, effect.collection, effect.target)
const withoutAfter = unlessItHas((effect: RecordEffect) => effect.after)

export const record: KindSpec<RecordEffect, keyof RecordClauses> = {
  noun: 'record write',
  fields: {
    collection: field(types.identifier, (effect) => effect.collection, { lead: 'in' }),
    id: resultField((effect) => effect.target, types.fieldValue),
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

  subjects: ({ path, collection, target }) => [subject(path.replace(/\/$/, ''), `${collection}/${target}`, target)],
  act: plainCall.act,
  volatile: ['response'],
}
