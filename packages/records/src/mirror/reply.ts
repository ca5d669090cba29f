// A record, a list or a refusal, as the API would word it.
import { isPlainObject, type Json, type JsonObject, own, valueAt } from '@sinkbox/core'
import { type HttpReply, jsonReply } from '@sinkbox/sink-kit'
import { unmetIn } from '../engine/precondition.ts'
import { OwnRejection, type Rejection } from '../engine/rejection.ts'
import { blankOf, blankRecordOf } from './blanks.ts'
import { fitted, withoutMisfits } from './fitting.ts'
import type { Refusals, Route } from './format.ts'
import type { Mirror } from './mirror.ts'
import { withValueAt } from './names.ts'
import type { Schema } from './schemas.ts'
import { fieldsOf, type Row, type Store } from './store.ts'

/** The record of `resource` that a value names, by its id or else by its name. */
export function referredTo(store: Store, resource: string, value: Json, { $in }: Row): Row | undefined {
  const fields = [...store.mirror.resource(resource).id.slice(-1), 'id', 'name']
  for (const field of fields) {
    const row = store.find(resource, [[field, String(value)]], $in)
    if (row) return row
  }
  return undefined
}

function countOf(
  store: Store,
  resource: string,
  row: Row,
  { of: other, where }: { of: string; where?: JsonObject },
): number {
  const { references, embeds } = store.mirror.resource(other)
  const fields = Object.entries({ ...references, ...embeds }).flatMap(([field, to]) => (to === resource ? field : []))
  const id = String(valueAt(row, store.mirror.resource(resource).id.at(-1) ?? ''))
  const belongs = (each: Row) =>
    own(each.$in, resource) === row.$key ||
    fields.some((field) => [own(each, field)].flat().some((value) => String(value) === id))
  return store.all(other).filter((each) => belongs(each) && !unmetIn(each, where)).length
}

/** A row with its counts, and with the records that it embeds in the place of their ids. */
export function wholeRecord(store: Store, resource: string, row: Row, isEmbedded = false): JsonObject {
  const { made = {}, embeds = {} } = store.mirror.resource(resource)
  const record = fieldsOf(row)
  for (const [field, rule] of Object.entries(made))
    if (rule.is === 'count') record[field] = countOf(store, resource, row, rule)
  for (const [field, other] of isEmbedded ? [] : Object.entries(embeds)) {
    const expand = (value: Json): Json => {
      const found = value === null || isPlainObject(value) ? undefined : referredTo(store, other, value, row)
      // A number that names nothing was deleted. A name may be all that the API keeps.
      return found ? wholeRecord(store, other, found, true) : typeof value === 'number' ? null : value
    }
    const value = own(record, field)
    if (value !== undefined)
      record[field] = Array.isArray(value) ? value.map(expand).filter((each) => each !== null) : expand(value)
  }
  return record
}

/** Only the fields that the schema has, unless it has none or allows others. The id always stays. */
export function shownAs(store: Store, resource: string, row: Row, schema: Schema | undefined): Json {
  const { schemas } = store.mirror
  const { properties, additionalProperties } = schemas.shapeOf(schema)
  const ids =
    additionalProperties === false ? [] : store.mirror.resource(resource).id.map((field) => field.split('.', 1)[0])
  const isShown = (name: string) => !properties || additionalProperties || own(properties, name) || ids.includes(name)
  const shown = Object.fromEntries(Object.entries(wholeRecord(store, resource, row)).filter(([name]) => isShown(name)))
  return withoutMisfits(schemas, schema, fitted(schemas, schema, shown))
}

export function replyOf({ status, reply, does }: Route, body: Json | undefined, headers = {}): HttpReply {
  const isEmpty = status === 204 || reply?.isEmpty || body === undefined
  const usual = does === 'create' ? 201 : isEmpty ? 204 : 200
  return isEmpty ? { status: status ?? usual, headers } : jsonReply(status ?? usual, body, headers)
}

/** What stands around the record, or all of a reply that has none. */
export function envelopeOf({ schemas }: Mirror, { reply = {} }: Route): Json | undefined {
  return reply.body ?? (reply.schema && blankOf(schemas, reply.schema))
}

export function recordBody(store: Store, route: Route, row: Row): Json {
  const { resource = '', reply: { at = '', idAt, schema } = {} } = route
  const { mirror } = store
  const record = shownAs(
    store,
    resource,
    row,
    schema ? mirror.schemas.at(schema, at) : mirror.resource(resource).schema,
  )
  const body = withValueAt(envelopeOf(mirror, route), at, record)
  const id = valueAt(row, mirror.resource(resource).id.at(-1) ?? '') as Json
  return idAt ? withValueAt(body, idAt, fitted(mirror.schemas, mirror.schemas.at(schema, idAt), id)) : body
}

/** For a route that is not understood: its example, or the least that its schema allows. */
export function guessedBody(mirror: Mirror, route: Route): Json | undefined {
  const envelope = envelopeOf(mirror, route)
  const isBlank = route.reply?.body === undefined && isPlainObject(envelope)
  return isBlank ? blankRecordOf(mirror.schemas, route.reply?.schema) : envelope
}

const SORTS: Record<string, keyof Refusals> = {
  not_found: 'notFound',
  duplicate: 'duplicate',
  precondition_failed: 'conflict',
}

/** In an error's body, `{message}`, `{code}`, `{status}`, `{field}` and `{Field}` are filled in. */
export function refusalReply(mirror: Mirror | undefined, route: Route | undefined, rejection: Rejection): HttpReply {
  const { code, message, field = '' } = rejection
  const refusals = { ...mirror?.file.errors, ...route?.errors }
  const isOwn = rejection instanceof OwnRejection
  const wording = isOwn ? undefined : refusals[own(SORTS, code) ?? 'invalid']
  const status = wording?.status ?? rejection.status
  const values = {
    message,
    code,
    status,
    field,
    Field: field.replace(/(?:^|_)(.)/g, (_all, letter) => letter.toUpperCase()),
  }
  // A body that was learned from a missing field would misname any other fault.
  const isTelling = wording?.body !== undefined && code !== 'invalid'
  function filled(value: Json, name = ''): Json {
    if (Array.isArray(value)) return value.map((item) => filled(item, name))
    if (isPlainObject(value))
      return Object.fromEntries(Object.entries(value as JsonObject).map(([key, member]) => [key, filled(member, key)]))
    if (value === '{status}') return status
    if (typeof value !== 'string') return value
    if (!isTelling && /^(?:message|detail|errors?|error_?message|description)$/i.test(name)) return message
    return value.replace(/\{(message|code|status|field|Field)\}/g, (_all, key: keyof typeof values) =>
      String(values[key]),
    )
  }
  const body = wording?.body ?? Object.values(refusals).find((each) => each?.body)?.body
  return jsonReply(status, filled(body ?? { error: { code: '{code}', message: '{message}' } }))
}
