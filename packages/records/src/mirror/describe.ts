// A call to a mirror, as the log has it.
import { isPlainObject, type JsonObject, own, stringifyJson, valueAt } from '@sinkbox/core'
import type { ReadEffect, RecordEffect } from '@sinkbox/kinds'
import type { Draft } from '@sinkbox/sink-kit'
import { ACTION_OF_METHOD } from '../engine/call.ts'
import type { Match } from './mirror.ts'
import { type Place, pathTo } from './perform.ts'
import type { Body } from './request.ts'
import { namesOf, READS } from './route-names.ts'
import { fieldsOf, type Row, type Store } from './store.ts'

export const GUESSED = 'The mirror does not know what this call does. It answered from the schema, and changed nothing.'
export const UNMODELLED_READ = 'The mirror keeps no state for this call, so its answer is made up.'

/** A list or a single value has a name, so that a matcher can reach it. */
export const paramsOf = ({ value }: Body) => (isPlainObject(value) ? (value as JsonObject) : { body: value })

export const idOf = ({ mirror }: Store, resource: string, row: Row) =>
  String(valueAt(row, mirror.resource(resource).id.at(-1) ?? '$key'))

type Meaning =
  | Pick<Draft<ReadEffect>, 'kind' | 'action' | 'target'>
  | Pick<Draft<RecordEffect>, 'kind' | 'action' | 'target' | 'collection' | 'before' | 'guess'>

export function meaningOf({ name, route }: Match, { row, address }: Place): Meaning {
  const target = address.at(-1)?.[1]
  if (READS.includes(route.does)) return { kind: 'read', action: 'get', target }
  const {
    actions: [usual = '', ifNew = usual],
    collection,
  } = namesOf(name, route)
  const guess = route.does === 'guess' ? (route.resource ? 'action' : 'all') : undefined
  return { kind: 'record', action: row ? usual : ifNew, collection, target, before: row && fieldsOf(row), guess }
}

/** For a route that the mirror lacks. */
export function strayMeaning(method: string, path: string): Meaning {
  if (method === 'GET' || method === 'HEAD') return { kind: 'read', action: method.toLowerCase() }
  return {
    kind: 'record',
    action: own(ACTION_OF_METHOD, method) ?? method.toLowerCase(),
    collection: path.split('/')[1] ?? '',
    guess: 'all',
  }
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
