import { canonicalJson, ExactNumber, type JsonObject, own, quote } from '@sinkbox/core'
import type { RecordRules } from '@sinkbox/kinds'
import type { Transaction } from '@sinkbox/sink-kit'

export class Rejection extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message)
  }
}

export const rulesOf = (transaction: Transaction) =>
  transaction.table<RecordRules & { name: string }>('records.collection')

/** One collection, with its rules. Every write goes through `put`, so a world obeys them as an app must. */
export class Collection {
  readonly #rows
  readonly #deleted
  /** From a unique field and its value to the id that has it. */
  readonly #owners

  constructor(
    transaction: Transaction,
    readonly name: string,
    readonly rules: RecordRules,
  ) {
    this.#rows = transaction.table<JsonObject>(`records.rows ${name}`)
    this.#deleted = transaction.table<string>(`records.deleted ${name}`)
    this.#owners = transaction.table<string>(`records.unique ${name}`)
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

  create(row: JsonObject): JsonObject {
    const { id } = row
    if (!(typeof id === 'string' && id !== '') && !Number.isInteger(id) && !(id instanceof ExactNumber)) {
      throw new Rejection(400, 'invalid_id', 'An id must be text or a whole number.')
    }
    if (this.isTaken(String(id)))
      throw new Rejection(409, 'duplicate', `The id ${quote(String(id))} is already in use in ${this.name}.`)
    return this.put(row)
  }

  put(row: JsonObject): JsonObject {
    this.claimUniqueValues(row)
    this.#rows.set(String(row.id), row)
    return row
  }

  claimUniqueValues(row: JsonObject): void {
    const id = String(row.id)
    this.#release(this.find(id))
    for (const { field, key } of this.#uniqueValues(row)) {
      const owner = this.#owners.get(key)
      if (owner !== undefined)
        throw new Rejection(
          409,
          'duplicate',
          `${field} must be unique in ${this.name}, and ${quote(owner)} has that value.`,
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
    const fields = [...new Set(this.rules.unique)].filter((field) => (own(row, field) ?? null) !== null)
    return fields.map((field) => ({ field, key: canonicalJson([field, own(row, field)]) }))
  }
}

export function collectionsOf(transaction: Transaction): Collection[] {
  return rulesOf(transaction)
    .all()
    .map(({ name, ...rules }) => new Collection(transaction, name, rules))
}
