// One mirror's records in one sandbox.
import { isPlainObject, type Json, type JsonObject, own, quote, valueAt } from '@sinkbox/core'
import type { Transaction } from '@sinkbox/sink-kit'
import { Collection } from '../engine/collection.ts'
import { Rejection } from '../engine/rejection.ts'
import type { Address, Mirror } from './mirror.ts'

/** The key of each record that a row is under, by resource, and the value of each other parameter, by `{name}`. */
export type Containers = Record<string, string>

/** `$key` never changes, even if the record is renamed. */
export type Row = JsonObject & { $key: string; $in: Containers }

export const fieldsOf = ({ $key: _key, $in: _in, ...fields }: JsonObject): JsonObject => fields

const isScalar = (value: unknown) =>
  value !== undefined && value !== null && !isPlainObject(value) && !Array.isArray(value)

/** What a row under this one is under. */
export const under = (resource: string, { $in, $key }: Row): Containers => ({ ...$in, [resource]: $key })

export class Store {
  constructor(
    readonly transaction: Transaction,
    readonly name: string,
    readonly mirror: Mirror,
  ) {}

  #collection(resource: string): Collection {
    const { unique } = this.mirror.resource(resource)
    const scopeOf = (row: JsonObject) => this.#siblingsOf(resource, (row as Row).$in)
    return new Collection(this.transaction, resource, {
      key: '$key',
      table: `${this.name}/${resource}`,
      unique,
      scopeOf,
    })
  }

  /** What the rows share among which an id must be unique. */
  #siblingsOf(resource: string, containers: Containers): Containers {
    const { parent } = this.mirror.resource(resource)
    return Object.fromEntries(
      Object.entries(containers).filter(([name]) => name === parent || (!parent && name.startsWith('{'))),
    )
  }

  /** Oldest first. A world need not give the parameters that name no record, so a row that lacks one is under any. */
  all(resource: string, containers: Containers = {}): Row[] {
    const wanted = Object.entries(containers)
    const isUnder = ({ $in }: Row) =>
      wanted.every(([name, key]) => (own($in, name) ?? (name.startsWith('{') ? key : undefined)) === key)
    return (this.#collection(resource).all() as Row[]).filter(isUnder)
  }

  byKey(resource: string, key: string | undefined): Row | undefined {
    return key === undefined ? undefined : (this.#collection(resource).find(key) as Row | undefined)
  }

  find(resource: string, address: Address, containers: Containers): Row | undefined {
    // A record may have a path under something that it was not made under.
    const fits = (row: Row) =>
      address.every(([field, value]) => isScalar(valueAt(row, field)) && String(valueAt(row, field)) === value) &&
      Object.entries(containers).every(([name, key]) => (own(row.$in, name) ?? key) === key)
    const isById = String(address.map(([field]) => field)) === String(this.mirror.resource(resource).id)
    if (!isById || address.length === 0) return this.all(resource).find(fits)
    const keys = this.#holders(resource).get(JSON.stringify(address)) ?? []
    return keys.flatMap((key) => this.byKey(resource, key) ?? []).find(fits)
  }

  /** For each address, the keys of the rows that have ever had it. */
  #holders(resource: string) {
    return this.transaction.table<string[]>(`mirror.addresses ${this.name}/${resource}`)
  }

  addressOf(resource: string, fields: JsonObject): Address {
    return this.mirror.resource(resource).id.map((field) => {
      const value = valueAt(fields, field)
      if (!isScalar(value) || value === '')
        throw new Rejection(
          400,
          'invalid_id',
          `${field} must be text or a number${value === undefined ? ', unless the mirror file lists it under "made"' : ''}.`,
          field,
        )
      return [field, String(value)]
    })
  }

  /** The key that a new row gets. It says where the row is, unless its id says that by itself. */
  keyFor(resource: string, fields: JsonObject, containers: Containers): string {
    const { id, made, parent, single } = this.mirror.resource(resource)
    const place = Object.values(this.#siblingsOf(resource, containers))
    if (single) return place.join('/') || resource
    const ownPart = this.addressOf(resource, fields)
      .map(([, value]) => value)
      .join('/')
    const rule = own(made, id[0] ?? '')
    const isGlobal = !parent || (rule && !(rule.is === 'counter' && rule.perParent))
    const placed = [...place, ownPart].join('/')
    let key = isGlobal && !this.byKey(resource, ownPart) ? ownPart : placed
    for (let copy = 2; this.byKey(resource, key); copy++) key = `${placed}~${copy}`
    return key
  }

  put(resource: string, row: Row): Row {
    const address = this.addressOf(resource, row)
    const twin = address.length > 0 ? this.find(resource, address, this.#siblingsOf(resource, row.$in)) : undefined
    if (twin && twin.$key !== row.$key) {
      const [field, value = ''] = address.at(-1) ?? []
      throw new Rejection(409, 'duplicate', `The ${field} ${quote(value)} is already in use in ${resource}.`, field)
    }
    this.#collection(resource).put(row)
    const [holders, text] = [this.#holders(resource), JSON.stringify(address)]
    if (!twin) holders.set(text, [...new Set(holders.get(text)).add(row.$key)])
    return row
  }

  /** Deletes a row and all that is under it, and returns the latter. */
  delete(resource: string, { $key }: Row): [resource: string, row: Row][] {
    const children = Object.keys(this.mirror.file.resources).flatMap((name) =>
      this.all(name, { [resource]: $key }).map((row): [string, Row] => [name, row]),
    )
    this.#collection(resource).delete($key)
    for (const [name, row] of children) this.#collection(name).delete(row.$key)
    return children
  }

  /** The next number of a counter. With `given`, it only makes sure that no later number is as low. */
  count(series: Json[], given?: number): number {
    const counters = this.transaction.table<number>(`mirror.counters ${this.name}`)
    const last = counters.get(JSON.stringify(series)) ?? 0
    counters.set(JSON.stringify(series), Math.max(last, given ?? last + 1))
    return last + 1
  }
}
