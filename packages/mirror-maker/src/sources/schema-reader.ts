// A description's schemas, in the one dialect that a mirror uses. Prose and examples are left out.
import { InputError, isPlainObject, type Json } from '@sinkbox/core'
import { SCHEMA_PREFIX, type Schema } from '@sinkbox/records/mirror'
import { usableName } from '../words.ts'
import { listOf, type Node, nodeOf, type References } from './references.ts'

const TYPES = ['object', 'array', 'string', 'integer', 'number', 'boolean', 'null']
const LIMITS = ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems']
/** YAML's anchors can make a small file hold more than this. */
const MOST_SCHEMAS = 1_000_000
const MOST_DEPTH = 60

/** A repeated group can take for ever to fail, and some patterns are not JavaScript's. */
function isSafePattern(pattern: unknown): pattern is string {
  try {
    return typeof pattern === 'string' && !/\)[*+{]|\\[pAZz]|^\/|\[:/.test(pattern) && Boolean(new RegExp(pattern))
  } catch {
    return false
  }
}

function mergeTwo(a: Schema, b: Schema): Schema {
  const required = [...new Set([...(a.required ?? []), ...(b.required ?? [])])]
  const properties = new Map(Object.entries(a.properties ?? {}))
  for (const [name, later] of Object.entries(b.properties ?? {})) {
    const earlier = properties.get(name)
    properties.set(name, !earlier || later.$ref ? later : earlier.$ref && later.type ? later : mergeTwo(earlier, later))
  }
  const { additionalProperties: _closed, ...merged } = { ...a, ...b }
  return {
    ...merged,
    ...(properties.size > 0 && { properties: Object.fromEntries(properties) }),
    ...(required.length > 0 && { required }),
  }
}

export class SchemaReader {
  readonly #names = new Map<Node, string>()
  readonly #taken = new Set<string>()
  readonly #open = new Set<Node>()
  #count = 0

  constructor(private readonly references: References) {}

  read(given: unknown, depth = 0): Schema {
    if (++this.#count > MOST_SCHEMAS)
      throw new InputError(`It has over ${MOST_SCHEMAS} schemas, which is Sinkbox's limit.`)
    const node = nodeOf(given)
    if (depth > MOST_DEPTH) return {}
    const schema = typeof node.$ref === 'string' ? this.#referenceTo(node) : this.#combined(node, depth)
    const flags = {
      ...(node.readOnly === true && { readOnly: true }),
      ...(node.writeOnly === true && { writeOnly: true }),
    }
    if (node.nullable !== true && node['x-nullable'] !== true) return { ...schema, ...flags }
    if (schema.$ref || schema.anyOf) return { anyOf: [schema, { type: 'null' }], ...flags }
    const type = schema.type && [...new Set([schema.type, 'null'].flat())]
    return {
      ...schema,
      ...flags,
      ...(type && { type }),
      ...(schema.enum && { enum: [...new Set([...schema.enum, null])] }),
    }
  }

  /** Those that have been referred to, by name. */
  finish(): Record<string, Schema> {
    const entries: [string, Schema][] = []
    // Reading one may add more, which this loop then reaches too.
    for (const [node, name] of this.#names) entries.push([name, this.read(node)])
    return Object.fromEntries(entries)
  }

  #referenceTo(node: Node): Schema {
    const target = this.references.follow(node)
    if (Object.keys(target).length === 0) return {}
    const word = usableName(String(node.$ref).split('/').at(-1) ?? '')
    let name = this.#names.get(target) ?? word
    for (let copy = 2; !this.#names.has(target) && this.#taken.has(name); copy++) name = `${word}_${copy}`
    this.#names.set(target, name)
    this.#taken.add(name)
    return { $ref: SCHEMA_PREFIX + name }
  }

  #combined(node: Node, depth: number): Schema {
    const own = this.#own(node, depth)
    const parts = listOf(node.allOf)
    const telling = parts.filter((part) =>
      ['$ref', 'properties', 'required', 'allOf', 'oneOf', 'anyOf', 'items', 'enum'].some((key) => key in nodeOf(part)),
    )
    if (telling.length === 1 && !own.properties && !own.required && 'allOf' in node && '$ref' in nodeOf(telling[0])) {
      const isReadOnly = parts.some((part) => nodeOf(part).readOnly === true)
      return { ...this.read(telling[0], depth + 1), ...(isReadOnly && { readOnly: true }) }
    }
    if (parts.length === 0 || this.#open.has(node)) return own
    this.#open.add(node)
    const merged = [...parts.map((part) => this.read(this.references.follow(part), depth + 1)), own].reduce(mergeTwo)
    this.#open.delete(node)
    return merged
  }

  #own(node: Node, depth: number): Schema {
    const { properties, items, additionalProperties: others, format, pattern } = node
    const types = [node.type].flat().filter((type): type is string => TYPES.includes(type as string))
    const required = listOf(node.required).map(String)
    const choices = ('const' in node ? [node.const] : listOf(node.enum)) as Json[]
    const branches = [...listOf(node.oneOf), ...listOf(node.anyOf)].map((branch) => this.read(branch, depth + 1))
    const members = Object.entries(nodeOf(properties)).map(([name, member]) => [name, this.read(member, depth + 1)])
    const isText = types.length === 1 && types[0] === 'string'
    const isDefaultSound =
      node.default !== undefined &&
      node.default !== null &&
      (types.length === 0 || isText === (typeof node.default === 'string'))
    return {
      ...(types.length > 0
        ? { type: types.length === 1 ? types[0] : types }
        : members.length > 0 && { type: 'object' }),
      ...(typeof format === 'string' &&
        /^(?:date|date-time|time|email|uuid|uri|url|hostname|ipv4)$/.test(format) && { format }),
      ...(isSafePattern(pattern) && { pattern }),
      ...(choices.length > 0 && {
        enum: isText ? choices.map((each) => (each === null ? each : String(each))) : choices,
      }),
      ...(isDefaultSound && { default: node.default as Json }),
      ...Object.fromEntries(
        LIMITS.flatMap((limit) => (Number.isSafeInteger(node[limit]) ? [[limit, node[limit]]] : [])),
      ),
      ...(required.length > 0 && { required }),
      ...(members.length > 0 && { properties: Object.fromEntries(members) }),
      ...(isPlainObject(items) && { items: this.read(items, depth + 1) }),
      ...(typeof others === 'boolean'
        ? { additionalProperties: others }
        : isPlainObject(others) && { additionalProperties: this.read(others, depth + 1) }),
      ...(branches.length > 0 && { anyOf: branches }),
    }
  }
}
