import { ExactNumber, type JsonObject, quote } from '@sinkbox/core'
import type { RecordRules } from '@sinkbox/kinds'
import type { Transaction } from '@sinkbox/sink-kit'
import { Collection } from '../engine/collection.ts'
import { Rejection } from '../engine/rejection.ts'

export const rulesOf = (transaction: Transaction) =>
  transaction.table<RecordRules & { name: string }>('records.collection')

/** Its rows go by their `id`, which is never used again. */
export class FlatCollection extends Collection {
  constructor(
    transaction: Transaction,
    name: string,
    readonly rules: RecordRules,
  ) {
    super(transaction, name, { key: 'id', unique: rules.unique })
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
}

export function collectionsOf(transaction: Transaction): FlatCollection[] {
  return rulesOf(transaction)
    .all()
    .map(({ name, ...rules }) => new FlatCollection(transaction, name, rules))
}
