import { InputError, isPlainObject, type JsonObject, nearestName, strict, unknownName } from '@sinkbox/core'
import type { Transaction } from '@sinkbox/sink-kit'
import * as z from 'zod'
import { loadAt } from '../engine/rejection.ts'
import { collectionsOf, FlatCollection, rulesOf } from './collections.ts'

const name = z.string().regex(/^[\w-]{1,100}$/, 'A name has letters, digits, "_" and "-" only.')
const row = z.custom<JsonObject>(isPlainObject, 'Expected an object.').meta({ type: 'object' })
const actionName = name.refine((each) => !['create', 'update', 'delete', 'any'].includes(each), 'That name is taken.')

export const worldShape = {
  records: z.record(name, z.array(row)).optional(),
  recordRules: z
    .record(
      name,
      strict({
        unique: z.array(z.string()).optional(),
        actions: z.record(actionName, strict({ when: row.optional(), set: row })).optional(),
      }),
    )
    .optional(),
}

export function loadWorld(
  transaction: Transaction,
  { records = {}, recordRules = {} }: z.output<z.ZodObject<typeof worldShape>>,
): void {
  const known = rulesOf(transaction)
  for (const name of Object.keys(records)) known.set(name, known.get(name) ?? { name })
  for (const [name, rules] of Object.entries(recordRules)) {
    const earlier = known.get(name)
    if (!earlier)
      throw new InputError(
        `recordRules: ${unknownName(
          'collection',
          name,
          known.all().map((each) => each.name),
        )}`,
      )
    const merged = {
      unique: [...(earlier.unique ?? []), ...(rules.unique ?? [])],
      actions: { ...earlier.actions, ...rules.actions },
    }
    known.set(name, { name, ...merged })
    const collection = new FlatCollection(transaction, name, merged)
    for (const existing of collection.all()) loadAt(`recordRules.${name}`, () => collection.claimUniqueValues(existing))
  }
  for (const collection of collectionsOf(transaction)) {
    const rows = Object.hasOwn(records, collection.name) ? records[collection.name] : []
    for (const [position, each] of rows?.entries() ?? [])
      loadAt(`records.${collection.name}[${position}]`, () => collection.create(each))
    const fields = [...new Set(rows?.slice(0, 100).flatMap(Object.keys))]
    const typo = collection.rules.unique?.find((field) => !fields.includes(field) && nearestName(field, fields))
    if (typo) throw new InputError(`recordRules.${collection.name}.unique: ${unknownName('field', typo, fields)}`)
  }
}

export function stateOf(transaction: Transaction) {
  return { records: Object.fromEntries(collectionsOf(transaction).map((each) => [each.name, each.all()])) }
}

export function saveWorld(transaction: Transaction) {
  const ruled = collectionsOf(transaction).filter(({ rules }) => Object.keys(rules).length > 0)
  return { ...stateOf(transaction), recordRules: Object.fromEntries(ruled.map(({ name, rules }) => [name, rules])) }
}
