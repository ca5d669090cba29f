// Reads a call's body, and checks the call against its route.
import {
  header,
  isPlainObject,
  type Json,
  type JsonObject,
  own,
  parseJson,
  printable,
  remembered,
  stringifyJson,
  valueAt,
} from '@sinkbox/core'
import { bodyTextOf, formOf, type HttpRequest } from '@sinkbox/sink-kit'
import { Ajv, type ValidateFunction } from 'ajv'
import { OwnRejection, Rejection } from '../engine/rejection.ts'
import type { Route } from './format.ts'
import type { Mirror } from './mirror.ts'
import { nested } from './nested.ts'
import { isOfType, SCHEMA_PREFIX, type Schema, type Schemas } from './schemas.ts'

export interface Body {
  value: Json
  /** Its values are all text. */
  isForm?: boolean
  /** Why `value` is not all that was sent. */
  unread?: string
  isBrokenJson?: boolean
}

export function bodyOf(request: HttpRequest, maxDepth: number): Body {
  const { multipart, body } = request
  if (multipart) {
    const files = multipart.files.map(({ field, filename }): [string, string] => [field, filename])
    const unread =
      multipart.unread ?? (files.length > 0 ? 'A mirror keeps only the name of an uploaded file.' : undefined)
    return { value: nested([...multipart.fields, ...files]), isForm: true, unread }
  }
  if (body.length === 0) return { value: {}, unread: request.unread }
  const { text, unread } = bodyTextOf(request)
  // Curl labels any body as a form, unless it is told otherwise.
  if (header(request, 'content-type')?.includes('x-www-form-urlencoded') && !/^\s*[[{]/.test(text)) {
    const form = formOf(request)
    return { value: nested(form.pairs), isForm: true, unread: form.unread }
  }
  try {
    return { value: parseJson(text, maxDepth), unread }
  } catch (error) {
    return {
      value: {},
      isBrokenJson: true,
      unread: unread ?? `The body is neither JSON nor a form: ${printable((error as Error).message)}.`,
    }
  }
}

const FORMATS = {
  'date-time': /^\d{4}-\d\d-\d\d/,
  date: /^\d{4}-\d\d-\d\d/,
  email: /^[^@]+@[^@]+$|^$/,
  uuid: /^[\da-f-]{32,36}$/i,
}
const OPTIONS = {
  strict: false,
  validateSchema: false,
  logger: false,
  formats: FORMATS,
  unicodeRegExp: false,
  ownProperties: true,
} as const

/** A schema as a request must meet it, with those that it refers to. What only the server makes is never required. */
function forRequests(schemas: Schemas, root: Schema): object {
  const used = new Map<string, Schema>()
  function convert(schema: Schema): Schema {
    const { $ref, properties, required, items, anyOf, additionalProperties: others } = schema
    const name = $ref?.slice(SCHEMA_PREFIX.length)
    if (name !== undefined && !used.has(name)) used.set(name, {}).set(name, convert(own(schemas.named, name) ?? {}))
    return {
      ...schema,
      ...(properties && {
        properties: Object.fromEntries(Object.entries(properties).map(([key, each]) => [key, convert(each)])),
      }),
      ...(required && { required: required.filter((key) => !schemas.shapeOf(own(properties, key)).readOnly) }),
      ...(items && { items: convert(items) }),
      ...(anyOf && { anyOf: anyOf.map(convert) }),
      ...(typeof others === 'object' && { additionalProperties: convert(others) }),
    }
  }
  return { ...convert(root), schemas: Object.fromEntries(used) }
}

const validatorsOf = remembered((_mirror: Mirror) => ({
  strict: new WeakMap<Schema, ValidateFunction>(),
  lax: new WeakMap<Schema, ValidateFunction>(),
}))

function validatorOf(mirror: Mirror, schema: Schema, isText: boolean): ValidateFunction {
  const known = validatorsOf(mirror)[isText ? 'lax' : 'strict']
  try {
    const validate =
      known.get(schema) ??
      new Ajv({ ...OPTIONS, coerceTypes: isText && 'array' }).compile(forRequests(mirror.schemas, schema))
    known.set(schema, validate)
    return validate
  } catch (error) {
    throw new OwnRejection(
      500,
      'bad_mirror',
      `The mirror's schema for this route is broken: ${(error as Error).message}.`,
    )
  }
}

/** Many descriptions don't say where null is allowed, so an optional null counts as absent. */
function withoutOptionalNulls(schemas: Schemas, schema: Schema | undefined, value: unknown): unknown {
  const shape = schemas.shapeOf(schema)
  if (Array.isArray(value)) return value.map((item) => withoutOptionalNulls(schemas, shape.items, item))
  if (!isPlainObject(value)) return value
  const members = Object.entries(value).filter(
    ([name, member]) =>
      member !== null ||
      shape.required?.includes(name) ||
      isOfType(schemas.shapeOf(own(shape.properties, name)), 'null'),
  )
  return Object.fromEntries(
    members.map(([name, member]) => [name, withoutOptionalNulls(schemas, own(shape.properties, name), member)]),
  )
}

function check(mirror: Mirror, schema: Schema | undefined, value: Json, isText: boolean, what: string): void {
  if (!schema) return
  const validate = validatorOf(mirror, schema, isText)
  if (validate(withoutOptionalNulls(mirror.schemas, schema, JSON.parse(stringifyJson(value))))) return
  const [{ instancePath = '', params = {}, message = 'is not valid', keyword = '' } = {}] = validate.errors ?? []
  const { missingProperty, additionalProperty, allowedValues } = params as Record<string, unknown>
  const field = [...instancePath.split('/').slice(1), missingProperty ?? additionalProperty ?? []].flat().join('.')
  const problem = missingProperty
    ? 'is required'
    : additionalProperty
      ? 'is not allowed'
      : allowedValues
        ? `must be one of ${stringifyJson(allowedValues)}`
        : message
  throw new Rejection(
    400,
    keyword === 'required' ? 'required' : 'invalid',
    printable(`${field || what} ${problem}.`),
    field.split('.').at(-1),
  )
}

export function checkRequest(
  mirror: Mirror,
  { request: wanted = {}, does }: Route,
  request: HttpRequest,
  body: Body,
  query: [string, string][],
): void {
  const absent = wanted.headers?.find((name) => header(request, name.toLowerCase()) === undefined)
  if (absent) throw new Rejection(400, 'required', `The header ${absent} is required.`, absent)
  check(mirror, wanted.query, nested(query.filter(([, value]) => value !== '')), true, 'The query')
  if (body.isBrokenJson && does !== 'guess' && does !== 'answer')
    throw new OwnRejection(400, 'invalid_body', body.unread ?? '')
  const isAbsent = request.body.length === 0 && !isOfType(mirror.schemas.shapeOf(wanted.schema), 'object')
  if (!body.isBrokenJson && !isAbsent) check(mirror, wanted.schema, body.value, Boolean(body.isForm), 'The body')
}

/** The fields for the record, out of their envelope. */
export function sentFields({ request: { at } = {} }: Route, { value }: Body): JsonObject {
  const [key = ''] = at?.split('.') ?? []
  const inner = at === undefined ? undefined : valueAt(value, at)
  const list = at?.endsWith('0') ? (at === '0' ? value : valueAt(value, at.slice(0, -2))) : undefined
  if (!isPlainObject(inner ?? value) || (Array.isArray(list) && list.length > 1))
    throw new OwnRejection(400, 'invalid_body', 'A mirror takes one record, as an object, in each call.')
  if (inner === undefined) return value as JsonObject
  const beside = isPlainObject(value) ? Object.entries(value).filter(([name]) => name !== key) : []
  return { ...Object.fromEntries(beside), ...(inner as JsonObject) }
}
