// Does what a route says.
import { isPlainObject, type JsonObject, listed, own, quote, stringifyJson, valueAt } from '@sinkbox/core'
import type { HttpReply } from '@sinkbox/sink-kit'
import { textOf } from '../engine/call.ts'
import { Rejection } from '../engine/rejection.ts'
import { select } from './filters.ts'
import { Maker } from './made.ts'
import { type Address, addressesIn, type Match } from './mirror.ts'
import { pageOf } from './paging.ts'
import { envelopeOf, guessedBody, recordBody, replyOf } from './reply.ts'
import { type Body, sentFields } from './request.ts'
import { type Containers, type Row, type Store, under } from './store.ts'
import { acceptedFields, act, create, fieldsInQuery, update, withAddress } from './writes.ts'

export interface Call extends Match {
  body: Body
  query: [string, string][]
  /** What stands for the API's origin in the URL that was called, and the path that follows. */
  origin: string
  path: string
}

export interface Place {
  containers: Containers
  /** Of the route's own resource. */
  address: Address
  row?: Row
  /** For the first record in the path that is not there. */
  missing?: Rejection
  isParentMissing?: boolean
}

export interface Outcome {
  reply: HttpReply
  after?: Row
  /** What a delete took with it. */
  taken?: [resource: string, row: Row][]
  warnings?: string[]
}

export function locate(store: Store, match: Match): Place {
  const { resource = '' } = match.route
  const { records, scope } = addressesIn(match)
  const place: Place = { containers: scope, address: records.get(resource) ?? [] }
  for (const [name, address] of records) {
    const row = store.find(name, address, place.containers)
    if (!row) {
      const words = listed(address.map(([field, value]) => `${field} ${quote(value)}`))
      return {
        ...place,
        missing: new Rejection(404, 'not_found', `No record in ${name} has the ${words}.`),
        isParentMissing: name !== resource,
      }
    }
    if (name === resource) place.row = row
    else place.containers = { ...place.containers, ...under(name, row) }
  }
  if (!store.mirror.resource(resource).single) return place
  // One that was never written is not stored, so that reading it changes no state.
  const $key = store.keyFor(resource, {}, place.containers)
  const row = store.byKey(resource, $key) ?? {
    ...new Maker(store, resource, place.containers).create({}),
    $key,
    $in: place.containers,
  }
  return { ...place, row }
}

/** A search by POST has its parameters in its body. */
function parametersOf({ query, body: { value } }: Call): [string, string][] {
  const members = (object: unknown): [string, string][] =>
    Object.entries(isPlainObject(object) ? (object as JsonObject) : {}).flatMap(([name, member]) =>
      isPlainObject(member) && /^(?:filters?|where)$/.test(name)
        ? members(member)
        : [member ?? []].flat().map((each): [string, string] => [name, textOf(each)]),
    )
  return [...query, ...members(value)]
}

function list(store: Store, call: Call, { containers }: Place): Outcome {
  const { route, origin, path } = call
  const parameters = parametersOf(call)
  const { rows, ignored } = select(store, route, store.all(route.resource ?? '', containers), parameters)
  const warnings = ignored.map((name) => `The mirror does not know what ${quote(name)} selects, and ignored it.`)
  return { reply: pageOf(store, route, rows, new URLSearchParams(parameters), origin + path), warnings }
}

/** The path of a record, by the first route that does this to it. */
export function pathTo(store: Store, resource: string, row: Row, meaning: string): string | undefined {
  const { routes, basePath = '' } = store.mirror.file
  const [name, route] =
    Object.entries(routes).find(([, each]) => each.resource === resource && each.does === meaning) ?? []
  const textFor = (parameter: string) => {
    const [owner, ...field] = own(route?.keys, parameter)?.split('.') ?? []
    if (owner === undefined) return own(row.$in, `{${parameter}}`)
    return valueAt(owner === resource ? row : store.byKey(owner, own(row.$in, owner)), field.join('.'))
  }
  if (name?.startsWith('TOOL'))
    return `${name} ${stringifyJson(Object.fromEntries(Object.keys(route?.keys ?? {}).map((key) => [key, textFor(key)])))}`
  return name
    ?.replace(' ', ` ${basePath}`)
    .replace(/\{([^{}]+)\}/g, (all, parameter) => encodeURIComponent(String(textFor(parameter) ?? all).toWellFormed()))
}

export function perform(store: Store, call: Call, place: Place): Outcome {
  const { route, body } = call
  const { does, resource = '' } = route
  const { row, missing, containers } = place
  const mayBeMissing = !place.isParentMissing && (does === 'put' || (does === 'delete' && route.ignoresMissing))
  if (missing && !mayBeMissing) throw missing
  if (does === 'answer' || does === 'guess') return { reply: replyOf(route, guessedBody(store.mirror, route)) }
  if (does === 'list') return list(store, call, place)
  if (does === 'delete') {
    const shown =
      row && route.reply?.schema && route.reply.body === undefined
        ? recordBody(store, route, row)
        : envelopeOf(store.mirror, route)
    return {
      reply: replyOf(route, shown),
      taken: row && store.byKey(resource, row.$key) && store.delete(resource, row),
    }
  }
  if (row && does === 'read') return { reply: replyOf(route, recordBody(store, route, row)) }

  const sent = { ...fieldsInQuery(store.mirror, resource, call.query), ...sentFields(route, body) }
  const fields = acceptedFields(store, route, sent)
  if (row && does !== 'create') {
    const after = does === 'action' ? act(store, route, row, sent) : update(store, route, row, fields)
    return { reply: replyOf(route, recordBody(store, route, after)), after }
  }
  const after = create(store, resource, withAddress(store, resource, fields, place.address), containers)
  const [method, path = ''] = pathTo(store, resource, after, 'read')?.split(' ') ?? []
  const location = method === 'GET' ? { location: call.origin + path } : {}
  return { reply: replyOf(route, recordBody(store, route, after), location), after }
}
