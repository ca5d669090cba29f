// Creating and changing records.
import { isPlainObject, type Json, type JsonObject, own, valueAt } from '@sinkbox/core'
import { checkPrecondition } from '../engine/precondition.ts'
import { fitted } from './fitting.ts'
import type { Resource, Route } from './format.ts'
import { Maker, type Source } from './made.ts'
import type { Address, Mirror } from './mirror.ts'
import { nameKey, spelledLike, withValueAt } from './names.ts'
import { type Containers, fieldsOf, type Row, type Store } from './store.ts'

function tidied(value: Json, { dropPrefix = '', case: letters }: NonNullable<Resource['tidies']>[string] = {}): Json {
  if (typeof value !== 'string') return value
  const text = value.startsWith(dropPrefix) ? value.slice(dropPrefix.length) : value
  return letters === 'lower' ? text.toLowerCase() : letters === 'upper' ? text.toUpperCase() : text
}

/** Some APIs take a record's fields in the query. */
export function fieldsInQuery(mirror: Mirror, resource: string, query: [string, string][]): JsonObject {
  const { schema, id } = mirror.resource(resource)
  const fields = mirror.schemas.propertiesOf(schema).flatMap(([name]) => (id.includes(name) ? [] : name))
  return Object.fromEntries(query.filter(([name]) => spelledLike(name, fields)))
}

/** What a client sent, by the record's own names and types, and without what only the server may set. */
export function acceptedFields(
  { mirror }: Store,
  { resource: name = '', request }: Route,
  sent: JsonObject,
): JsonObject {
  const { schemas } = mirror
  const { schema, made, tidies, embeds } = mirror.resource(name)
  const { properties = {} } = schemas.shapeOf(schema)
  const offered = schemas.shapeOf(schemas.at(request?.schema, request?.at)).properties
  const members = Object.entries(fieldsOf(sent)).flatMap(([given, value]) => {
    const field = spelledLike(given, Object.keys(properties)) ?? given
    const asOffered = own(offered, given)
    const isServers = asOffered
      ? schemas.shapeOf(asOffered).readOnly
      : own(made, field) || schemas.shapeOf(own(properties, field)).readOnly
    if (isServers) return []
    return [
      [field, own(embeds, field) ? value : fitted(schemas, own(properties, field), tidied(value, own(tidies, field)))],
    ]
  })
  return Object.fromEntries(members)
}

export function create(
  store: Store,
  resource: string,
  given: JsonObject,
  containers: Containers,
  source?: Source,
): Row {
  const fields = new Maker(store, resource, containers, source).create(fieldsOf(given))
  const $key =
    typeof given.$key === 'string' && !store.byKey(resource, given.$key)
      ? given.$key
      : store.keyFor(resource, fields, containers)
  return store.put(resource, { ...fields, $key, $in: containers })
}

/** The fields, with the id that the path gives. */
export function withAddress({ mirror }: Store, resource: string, fields: JsonObject, address: Address): JsonObject {
  const typed = (field: string, value: string) =>
    fitted(mirror.schemas, mirror.schemas.at(mirror.resource(resource).schema, field), value)
  return address.reduce((row, [field, value]) => withValueAt(row, field, typed(field, value)) as JsonObject, fields)
}

function merged(before: Json | undefined, change: Json): Json {
  if (!isPlainObject(before) || !isPlainObject(change)) return change
  const members = Object.entries(change as JsonObject).map(([name, value]) => [
    name,
    merged(own(before as JsonObject, name), value),
  ])
  return { ...(before as JsonObject), ...Object.fromEntries(members) }
}

/** An id stays as it is, where a name may change. */
export function update(store: Store, route: Route, before: Row, change: JsonObject): Row {
  const { resource = '', replaces } = route
  const { id, made = {} } = store.mirror.resource(resource)
  const maker = new Maker(store, resource, before.$in)
  const keep = (row: JsonObject, field: string) => {
    const value = valueAt(before, field) as Json | undefined
    return value === undefined ? row : (withValueAt(row, field, value) as JsonObject)
  }
  const base = replaces ? maker.create([...id, ...Object.keys(made)].reduce(keep, {})) : fieldsOf(before)
  const fixed = [...id, 'id'].filter((field) => nameKey(field).endsWith('id'))
  const fields = maker.renew(before, fixed.reduce(keep, merged(base, change) as JsonObject))
  return store.put(resource, { ...fields, $key: before.$key, $in: before.$in })
}

/** In `set`, a text such as `{reason}` stands for that field of the request. */
export function act(store: Store, route: Route, before: Row, sent: JsonObject): Row {
  const { action, resource, when, set = {} } = route
  checkPrecondition(`${action} ${resource} ${before.$key}`, before, when)
  const members = Object.entries(set).flatMap(([field, value]) => {
    const [, name] = (typeof value === 'string' && /^\{([^{}]+)\}$/.exec(value)) || []
    const given = name === undefined ? value : valueAt(sent, name)
    return given === undefined ? [] : [[field, given]]
  })
  return update(store, route, before, Object.fromEntries(members))
}
