// An API's refusals, as its description shapes them.
import type { Json } from '@sinkbox/core'
import { isOfType, nameKey, type Refusals, type Schema, type Schemas } from '@sinkbox/records/mirror'
import type { Operation } from '../operation.ts'
import { commonest } from '../traffic/values.ts'

const TELLING =
  /^(?:message|messages|errormessage|errormessages|detail|title|description|errordescription|error|errors|reason|msg)$/

function bodyOf(schemas: Schemas, schema: Schema | undefined, name = 'message', depth = 0): Json {
  const shape = schemas.shapeOf(schema)
  const key = nameKey(name)
  if (shape.enum) return shape.enum[0] ?? null
  if (shape.items || isOfType(shape, 'array'))
    return depth < 4 && TELLING.test(key) ? [bodyOf(schemas, shape.items, name, depth + 1)] : []
  if (shape.properties || isOfType(shape, 'object')) {
    const isWanted = (field: string) =>
      depth < 4 &&
      (TELLING.test(nameKey(field)) ||
        /code$|^status$|^ok$|^success$/.test(nameKey(field)) ||
        shape.required?.includes(field))
    return Object.fromEntries(
      schemas
        .propertiesOf(shape)
        .flatMap(([field, each]) => (isWanted(field) ? [[field, bodyOf(schemas, each, field, depth + 1)]] : [])),
    )
  }
  if (isOfType(shape, 'boolean')) return false
  if (isOfType(shape, 'integer', 'number')) return /code|status/.test(key) ? '{status}' : 0
  return TELLING.test(key) ? '{message}' : /^(?:field|param)/.test(key) ? '{field}' : '{code}'
}

/** Each sort has the status and the schema that the description gives it most often. */
export function refusalsOf(operations: readonly Operation[], schemas: Schemas): Refusals {
  const all = operations.flatMap(({ errors = {}, method }) =>
    Object.entries(errors).map(([status, schema]) => ({ status, schema, method })),
  )
  const shaped = all.filter(({ schema }) => schemas.shapeOf(schema).properties)
  function refusal(status: number) {
    const own = shaped.filter((each) => each.status === String(status))
    const { schema } = commonest(own.length > 0 ? own : shaped, (each) => JSON.stringify(each.schema)) ?? {}
    const body = schema && bodyOf(schemas, schema)
    return { status, body: Object.keys(body ?? {}).length > 0 ? body : undefined }
  }
  const invalid = Number(
    commonest(all.flatMap(({ status, method }) => (method === 'POST' && /^(?:400|422)$/.test(status) ? status : []))) ??
      400,
  )
  const conflict = all.length === 0 || all.some(({ status }) => status === '409') ? 409 : invalid
  return {
    invalid: refusal(invalid),
    notFound: refusal(404),
    duplicate: refusal(conflict),
    conflict: refusal(conflict),
  }
}
