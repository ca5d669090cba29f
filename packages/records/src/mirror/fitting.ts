// Makes a value fit a schema.
import { isPlainObject, type Json, type JsonObject, own } from '@sinkbox/core'
import { withRequired } from './blanks.ts'
import { isOfType, type Schema, type Schemas } from './schemas.ts'

/** The value as the schema wants it: of its type, with what it requires, and without what is only ever written. */
export function fitted(schemas: Schemas, schema: Schema | undefined, value: Json): Json {
  if (!schema || value === null) return value
  const shape = schemas.shapeOf(schema)
  if (Array.isArray(value)) return value.map((item) => fitted(schemas, shape.items, item))
  if (isPlainObject(value)) {
    const members = Object.entries(value as JsonObject)
      .filter(([name]) => !schemas.shapeOf(own(shape.properties, name)).writeOnly)
      .map(([name, member]) => [name, fitted(schemas, memberSchemaOf(shape, name), member)])
    return withRequired(schemas, shape, Object.fromEntries(members))
  }
  const type = typeof value === 'object' ? 'number' : typeof value
  if (isOfType(shape, type) || (type === 'number' && isOfType(shape, 'integer'))) return value
  if (isOfType(shape, 'string')) return String(value)
  if (isOfType(shape, 'integer', 'number') && /^-?\d{1,15}(?:\.\d+)?$/.test(String(value))) return Number(value)
  if (isOfType(shape, 'boolean') && /^(?:true|false)$/.test(String(value))) return value === 'true'
  if (isOfType(shape, 'array')) return [fitted(schemas, shape.items, value)]
  // What is sent as an id or a name may come back as an object.
  const names =
    type === 'number' ? ['id', 'number'] : ['login', 'username', 'slug', 'name', 'key', 'id', 'gid', 'value']
  const name = names.find((each) => own(shape.properties, each))
  return name ? fitted(schemas, shape, { [name]: value }) : value
}

function memberSchemaOf({ properties, additionalProperties: others }: Schema, name: string): Schema | undefined {
  return own(properties, name) ?? (typeof others === 'object' ? others : undefined)
}

/** A single value that was sent comes back even if it is not among the schema's, since a blank would be untrue. */
function canStand(shape: Schema, value: Json): boolean {
  if (value === null || shape.type === undefined) return true
  if (Array.isArray(value)) return isOfType(shape, 'array')
  return isPlainObject(value) ? isOfType(shape, 'object') : isOfType(shape, 'string', 'number', 'integer', 'boolean')
}

/** For a reply: without what no conversion could fit, such as a request's list where the record has an object. */
export function withoutMisfits(schemas: Schemas, schema: Schema | undefined, value: Json): Json {
  const shape = schemas.shapeOf(schema)
  if (Array.isArray(value))
    return value
      .filter((item) => canStand(schemas.shapeOf(shape.items), item))
      .map((item) => withoutMisfits(schemas, shape.items, item))
  if (!isPlainObject(value)) return value
  const members = Object.entries(value as JsonObject).flatMap(([name, member]) => {
    const inner = memberSchemaOf(shape, name)
    const stays = inner ? canStand(schemas.shapeOf(inner), member) : shape.additionalProperties !== false
    return stays ? [[name, withoutMisfits(schemas, inner, member)]] : []
  })
  return withRequired(schemas, shape, Object.fromEntries(members))
}
