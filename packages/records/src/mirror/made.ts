// The fields that the server makes.
import { canonicalJson, type Json, type JsonObject, own, valueAt } from '@sinkbox/core'
import { unmetIn } from '../engine/precondition.ts'
import { blankRecordOf } from './blanks.ts'
import { fitted } from './fitting.ts'
import type { Made } from './format.ts'
import { withValueAt } from './names.ts'
import { type Containers, fieldsOf, type Store } from './store.ts'

const ALPHABETS = {
  uuid: '0123456789abcdef',
  hex: '0123456789abcdef',
  digits: '123456789',
  'letters and digits': 'abcdefghijklmnopqrstuvwxyz0123456789',
}

/** Where time and chance come from. A fabricated row has its own, so that it is the same in every sandbox. */
export interface Source {
  now: number
  random(series: string, length: number, alphabet: string): string
}

function timeAs(now: number, format: Extract<Made, { is: 'time' }>['as']): Json {
  if (format === 'unix') return Math.floor(now / 1000)
  if (format === 'unix milliseconds') return Math.floor(now)
  if (format === 'http') return new Date(now).toUTCString().replace('GMT', '+0000')
  return new Date(now).toISOString().replace(format === 'iso with milliseconds' ? /$^/ : /\.\d+/, '')
}

/** Makes and renews the fields of one row. */
export class Maker {
  readonly #rules: [string, Made][]

  constructor(
    private readonly store: Store,
    private readonly resource: string,
    private readonly containers: Containers,
    private readonly source: Source = store.transaction,
  ) {
    const rules = Object.entries(store.mirror.resource(resource).made ?? {})
    // A template may use any other field, and a longer one may use a shorter.
    const lateness = ([, rule]: [string, Made]) => (rule.is === 'template' ? 1 + Number(/\{[^$]/.test(rule.text)) : 0)
    this.#rules = rules.sort((a, b) => lateness(a) - lateness(b))
  }

  /** A new record: its blanks and defaults, the given fields, and whatever is made and was not given. */
  create(given: JsonObject): JsonObject {
    const { schema, defaults } = this.store.mirror.resource(this.resource)
    let row: JsonObject = { ...blankRecordOf(this.store.mirror.schemas, schema), ...defaults, ...given }
    for (const [field, rule] of this.#rules) {
      const value = valueAt(given, field) ?? undefined
      if (value === undefined) row = this.#set(row, field, this.#valueOf(field, rule, row))
      else if (rule.is === 'counter' && Number.isSafeInteger(Number(value)))
        this.store.count(this.#seriesOf(field, rule), Number(value))
    }
    return row
  }

  /** After a change. A field that a world or a client set to something else than its template gave stays as it is. */
  renew(before: JsonObject, changed: JsonObject): JsonObject {
    let row = changed
    for (const [field, rule] of this.#rules) {
      const isDue =
        rule.is === 'time'
          ? rule.of === 'last write' || (rule.while && !unmetIn(before, rule.while) !== !unmetIn(row, rule.while))
          : rule.is === 'template' &&
            canonicalJson(this.#render(rule.text, before)) === canonicalJson(valueAt(row, field))
      if (isDue) row = this.#set(row, field, this.#valueOf(field, rule, row))
    }
    return row
  }

  #set(row: JsonObject, field: string, value: Json | undefined): JsonObject {
    const { mirror } = this.store
    const schema = mirror.schemas.at(mirror.resource(this.resource).schema, field)
    return value === undefined ? row : (withValueAt(row, field, fitted(mirror.schemas, schema, value)) as JsonObject)
  }

  #seriesOf(field: string, { perParent }: { perParent?: boolean }): Json[] {
    const { parent = '' } = this.store.mirror.resource(this.resource)
    return [this.resource, field, (perParent && own(this.containers, parent)) || null]
  }

  #valueOf(field: string, rule: Made, row: JsonObject): Json | undefined {
    if (rule.is === 'counter') return this.store.count(this.#seriesOf(field, rule))
    if (rule.is === 'time') return unmetIn(row, rule.while) ? null : timeAs(this.source.now, rule.as)
    if (rule.is === 'template') return this.#render(rule.text, row)
    // It is worked out for each reply.
    if (rule.is === 'count') return undefined
    const text = this.source.random(this.resource, rule.of === 'uuid' ? 30 : (rule.length ?? 16), ALPHABETS[rule.of])
    return (
      (rule.prefix ?? '') + (rule.of === 'uuid' ? text.replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-') : text)
    )
  }

  /** `{name}` is the row's own field, and `{$repos.name}` that of what it is under. One by itself keeps its type. */
  #render(template: string, row: JsonObject): Json | undefined {
    const lookUp = (path: string): unknown => {
      if (!path.startsWith('$')) return valueAt(row, path)
      const [name = '', ...rest] = path.slice(1).split('.')
      const other = this.#other(name)
      if (!other) return own(this.containers, `{${name}}`)
      return rest.length > 0 ? valueAt(other, rest.join('.')) : other
    }
    const [, whole] = /^\{([^{}]+)\}$/.exec(template) ?? []
    return whole
      ? (lookUp(whole) as Json | undefined)
      : template.replace(/\{([^{}]+)\}/g, (_all, path) => String(lookUp(path) ?? ''))
  }

  #other(name: string): JsonObject | undefined {
    const { single, parent, defaults } = this.store.mirror.resource(name)
    const row = this.store.byKey(name, single && !parent ? name : own(this.containers, name))
    return row ? fieldsOf(row) : single ? defaults : undefined
  }
}
