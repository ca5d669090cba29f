import type { Json } from '@sinkbox/core'
import type { Schema, Schemas } from '@sinkbox/records/mirror'
import type { Privacy } from './privacy.ts'
import { isObject } from './values.ts'

const MOST_DEPTH = 6

function typeOf(value: Json): string {
  if (value === null) return 'null'
  if (typeof value === 'object') return Array.isArray(value) ? 'array' : isObject(value) ? 'object' : 'integer'
  return Number.isInteger(value) ? 'integer' : typeof value
}

/** A schema that all these values fit. It holds none of them, but for a switch that is always on, such as `ok`. */
export function schemaOf(values: readonly Json[], privacy: Privacy, depth = 0): Schema {
  const types = [...new Set(values.map(typeOf))]
  if (types.every((type) => type === 'null') || depth > MOST_DEPTH) return {}
  const objects = values.filter(isObject)
  const items = values.filter(Array.isArray).flatMap((list) => list.slice(0, 50))
  const names = [
    ...new Set(
      objects.flatMap((object) => Object.keys(object).filter((name) => privacy.isFieldName(name, object[name]))),
    ),
  ].slice(0, 300)
  const membersOf = (name: string) =>
    objects.flatMap((object) => (Object.hasOwn(object, name) ? [object[name] as Json] : []))
  const required = depth <= 1 ? names.filter((name) => membersOf(name).length === objects.length) : []
  return {
    type: types.length === 1 ? types[0] : types,
    ...(names.length > 0 && {
      properties: Object.fromEntries(names.map((name) => [name, schemaOf(membersOf(name), privacy, depth + 1)])),
    }),
    ...(required.length > 0 && { required }),
    ...(items.length > 0 && { items: schemaOf(items, privacy, depth + 1) }),
    ...(depth === 1 && values.every((value) => value === true) && { default: true }),
  }
}

/** Whether a source says anything of what is there. */
export const isTelling = (schemas: Schemas, schema?: Schema) =>
  Boolean(schemas.shapeOf(schema).properties ?? schemas.shapeOf(schema).items)
