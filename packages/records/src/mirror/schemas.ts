// The part of JSON Schema that a mirror uses.
import { type Json, own, remembered } from '@sinkbox/core'

export const SCHEMA_PREFIX = '#/schemas/'

export interface Schema {
  $ref?: string
  type?: string | string[]
  properties?: Record<string, Schema>
  required?: string[]
  additionalProperties?: boolean | Schema
  items?: Schema
  anyOf?: Schema[]
  enum?: Json[]
  default?: Json
  format?: string
  pattern?: string
  minimum?: number
  maximum?: number
  minLength?: number
  maxLength?: number
  minItems?: number
  maxItems?: number
  readOnly?: boolean
  writeOnly?: boolean
}

const ANYTHING: Schema = {}

export const isOfType = ({ type }: Schema, ...types: string[]) =>
  [type].flat().some((each) => types.includes(each ?? ''))

export class Schemas {
  readonly #merged = remembered((schema: Schema) => this.#merge(schema, new Set()))

  constructor(readonly named: Readonly<Record<string, Schema>>) {}

  /** The schema with its reference followed, and its alternatives made into one. */
  shapeOf(schema: Schema = ANYTHING): Schema {
    return schema.$ref || schema.anyOf ? this.#merged(schema) : schema
  }

  /** The shapes of an object's properties. */
  propertiesOf(schema?: Schema): [string, Schema][] {
    return Object.entries(this.shapeOf(schema).properties ?? {}).map(([name, each]) => [name, this.shapeOf(each)])
  }

  /** The schema at a path such as `data.0`, as it is written there. */
  at(schema: Schema | undefined, path = ''): Schema | undefined {
    const step = (from: Schema | undefined, key: string) =>
      key === '0' ? this.shapeOf(from).items : own(this.shapeOf(from).properties, key)
    return path === '' ? schema : path.split('.').reduce(step, schema)
  }

  #merge(schema: Schema, open: Set<Schema>): Schema {
    const { $ref, anyOf, ...beside } = schema
    if (open.has(schema)) return ANYTHING
    if ($ref === undefined && anyOf === undefined) return schema
    open.add(schema)
    const branches = (anyOf ?? [own(this.named, $ref?.slice(SCHEMA_PREFIX.length) ?? '') ?? ANYTHING]).map((each) =>
      this.#merge(each, open),
    )
    open.delete(schema)
    const real = branches.filter(({ type }) => type !== 'null')
    const [first = ANYTHING] = real
    if (branches.length === 1 && !beside.properties) return { ...first, ...beside }
    const all = [beside, ...branches]
    const properties = all.flatMap((each) => Object.entries(each.properties ?? {}))
    const types = [...new Set([first, ...all].flatMap(({ type }) => type ?? []))]
    return {
      ...first,
      ...beside,
      type: real.every((each) => each.type) || beside.type ? types : undefined,
      enum: real.every((each) => each.enum) ? real.flatMap((each) => each.enum ?? []) : beside.enum,
      additionalProperties:
        real.length > 1 ? beside.additionalProperties : (beside.additionalProperties ?? first.additionalProperties),
      items: all.find(({ items }) => items)?.items,
      required: [...(beside.required ?? []), ...(first.required ?? [])],
      // Of two properties with one name, the first counts.
      properties:
        properties.length > 0
          ? { ...Object.fromEntries(properties), ...Object.fromEntries(properties.toReversed()) }
          : undefined,
    }
  }
}
