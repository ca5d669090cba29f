// A call to a mirror, as the log has it.
import { isPlainObject, type JsonObject, own, stringifyJson, valueAt } from '@sinkbox/core'
import type { ReadEffect, RecordEffect } from '@sinkbox/kinds'
import type { Draft } from '@sinkbox/sink-kit'
import { ACTION_OF_METHOD } from '../engine/call.ts'
import { type Asked, doubtAboutRead } from './doubts.ts'
import type { Match } from './mirror.ts'
import { type Place, pathTo } from './perform.ts'
import type { Body } from './request.ts'
import { namesOf, READS } from './route-names.ts'
import { fieldsOf, type Row, type Store } from './store.ts'

const UNKNOWN_MEANING = 'The mirror does not know what this call does.'
export const UNMODELLED_READ = 'The mirror keeps no state for this call, so its answer is made up.'

/** A list or a single value has a name, so that a matcher can reach it. */
export const paramsOf = ({ value }: Body) => (isPlainObject(value) ? (value as JsonObject) : { body: value })

export const idOf = ({ mirror }: Store, resource: string, row: Row) =>
  String(valueAt(row, mirror.resource(resource).id.at(-1) ?? '$key'))

type Meaning =
  | Pick<Draft<ReadEffect>, 'kind' | 'action' | 'target'>
  | Pick<Draft<RecordEffect>, 'kind' | 'action' | 'target' | 'collection' | 'before' | 'guess'>

/** `doubt` makes even a read a write. */
export function meaningOf({ name, route }: Match, { row, address }: Place, doubt?: string): Meaning {
  const target = address.at(-1)?.[1]
  if (READS.includes(route.does) && !doubt) return { kind: 'read', action: 'get', target }
  const {
    actions: [usual = 'call', ifNew = usual],
    collection,
  } = namesOf(name, route)
  const guess = route.does === 'guess' ? UNKNOWN_MEANING : doubt
  return { kind: 'record', action: row ? usual : ifNew, collection, target, before: row && fieldsOf(row), guess }
}

/** For a route that the mirror lacks. */
export function strayMeaning(asked: Asked, path: string): Meaning {
  const { method } = asked.request
  const segments = path.split('/').filter(Boolean)
  const isRead = (method === 'GET' || method === 'HEAD') && !doubtAboutRead(asked, segments.slice(-1))
  if (isRead) return { kind: 'read', action: method.toLowerCase() }
  const action = own(ACTION_OF_METHOD, method) ?? 'call'
  return { kind: 'record', action, collection: segments[0] ?? '', guess: UNKNOWN_MEANING }
}

/** The call that would undo a write, if the mirror has a route for it. */
export function undoingOf(store: Store, resource: string, before?: Row, after?: Row): string | undefined {
  if (!before) return after && pathTo(store, resource, after, 'delete')
  const call =
    pathTo(store, resource, after ?? before, after ? 'update' : 'create') ??
    pathTo(store, resource, after ?? before, 'put')
  const differs = ([field, value]: [string, unknown]) =>
    !after || stringifyJson(value) !== stringifyJson(own(after, field))
  return call && `${call} with ${stringifyJson(Object.fromEntries(Object.entries(fieldsOf(before)).filter(differs)))}`
}
