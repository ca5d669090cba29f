import { canonicalJson, type Json, type JsonObject, own, quote } from '@sinkbox/core'
import type { Transaction } from '@sinkbox/sink-kit'
import { Rejection } from './rejection.ts'

export interface Keeping {
  /** The field that tells a row from all others. */
  key: string
  /** The name of its tables, if not its own. */
  table?: string
  unique?: readonly string[]
  /** A unique value may come again in a row with another scope. */
  scopeOf?(row: JsonObject): Json | undefined
}

/** One collection, with its rules. Every write goes through `put`, so a world obeys them as an app must. */
export class Collection {
  readonly #rows
  readonly #deleted
  /** From a unique field and its value to the id that has it. */
  readonly #owners

  constructor(
    transaction: Transaction,
    readonly name: string,
    private readonly keeping: Keeping,
  ) {
    const { table = name } = keeping
    this.#rows = transaction.table<JsonObject>(`records.rows ${table}`)
    this.#deleted = transaction.table<string>(`records.deleted ${table}`)
    this.#owners = transaction.table<string>(`records.unique ${table}`)
  }

  all(): JsonObject[] {
    return this.#rows.all()
  }

  find(id: string): JsonObject | undefined {
    return this.#rows.get(id)
  }

  get(id: string): JsonObject {
    const row = this.find(id)
    if (row) return row
    throw new Rejection(
      404,
      'not_found',
      `No record in ${this.name} has the id ${quote(id)}${this.#deleted.get(id) ? ': it was deleted' : ''}.`,
    )
  }

  isTaken(id: string): boolean {
    return this.find(id) !== undefined || this.#deleted.get(id) !== undefined
  }

  put(row: JsonObject): JsonObject {
    this.claimUniqueValues(row)
    this.#rows.set(String(row[this.keeping.key]), row)
    return row
  }

  claimUniqueValues(row: JsonObject): void {
    const id = String(row[this.keeping.key])
    this.#release(this.find(id))
    for (const { field, key } of this.#uniqueValues(row)) {
      const owner = this.#owners.get(key)
      if (owner !== undefined)
        throw new Rejection(
          409,
          'duplicate',
          `${field} must be unique in ${this.name}, and ${quote(owner)} has that value.`,
          field,
        )
      this.#owners.set(key, id)
    }
  }

  delete(id: string): void {
    this.#release(this.get(id))
    this.#rows.delete(id)
    this.#deleted.set(id, id)
  }

  #release(row: JsonObject | undefined): void {
    for (const { key } of this.#uniqueValues(row)) this.#owners.delete(key)
  }

  #uniqueValues(row: JsonObject | undefined) {
    const fields = [...new Set(this.keeping.unique)].filter((field) => (own(row, field) ?? null) !== null)
    const scope = row && this.keeping.scopeOf?.(row)
    return fields.map((field) => ({ field, key: canonicalJson([field, own(row, field), ...(scope ? [scope] : [])]) }))
  }
}
