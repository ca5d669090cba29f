// Values that fit a schema, where nothing is known.
import { type Json, type JsonObject, own } from '@sinkbox/core'
import { isOfType, type Schema, type Schemas } from './schemas.ts'

const MOST_DEPTH = 6

const OF_FORMAT: Record<string, string> = {
  'date-time': '2026-01-01T00:00:00Z',
  date: '2026-01-01',
  time: '00:00:00Z',
  email: 'user@example.test',
  uuid: '00000000-0000-4000-8000-000000000000',
  uri: 'https://example.test/',
  url: 'https://example.test/',
  hostname: 'example.test',
  ipv4: '192.0.2.1',
}

/** The least value that fits. An object has only what it must. */
export function blankOf(schemas: Schemas, schema: Schema | undefined, depth = 0): Json {
  const shape = schemas.shapeOf(schema)
  if (shape.default !== undefined) return shape.default
  if (isOfType(shape, 'null') && depth > 0) return null
  if (shape.enum) return shape.enum[0] ?? null
  const [type = shape.properties ? 'object' : shape.items ? 'array' : 'null'] = [shape.type ?? []]
    .flat()
    .filter((each) => each !== 'null')
  if (type === 'boolean') return false
  if (type === 'integer' || type === 'number')
    return Math.min(Math.max(shape.minimum ?? 0, 0), shape.maximum ?? Infinity)
  if (type === 'string') return own(OF_FORMAT, shape.format ?? '') ?? 'x'.repeat(Math.min(shape.minLength ?? 0, 1000))
  if (type === 'null') return null
  if (depth > MOST_DEPTH) return type === 'array' ? [] : {}
  if (type === 'array')
    return Array.from({ length: Math.min(shape.minItems ?? 0, 3) }, () => blankOf(schemas, shape.items, depth + 1))
  return withRequired(schemas, shape, {}, depth)
}

export function withRequired(
  schemas: Schemas,
  { required = [], properties }: Schema,
  given: JsonObject,
  depth = 0,
): JsonObject {
  const missing = required.filter(
    (name) => !Object.hasOwn(given, name) && !schemas.shapeOf(own(properties, name)).writeOnly,
  )
  return {
    ...given,
    ...Object.fromEntries(missing.map((name) => [name, blankOf(schemas, own(properties, name), depth + 1)])),
  }
}

/** A new record has its optional fields too, unless that would mean making up a date, a link or an object. */
export function blankRecordOf(schemas: Schemas, schema: Schema | undefined): JsonObject {
  const isPlain = (shape: Schema) =>
    shape.default !== undefined ||
    isOfType(shape, 'null', 'boolean', 'integer', 'number') ||
    (isOfType(shape, 'array') && !shape.minItems) ||
    (isOfType(shape, 'string') && !shape.format && !shape.pattern && !shape.minLength)
  const plain = schemas.propertiesOf(schema).filter(([, shape]) => isPlain(shape) && !shape.writeOnly)
  return withRequired(
    schemas,
    schemas.shapeOf(schema),
    Object.fromEntries(plain.map(([name, shape]) => [name, blankOf(schemas, shape, 1)])),
  )
}
