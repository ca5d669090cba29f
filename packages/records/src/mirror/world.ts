import { InputError, isPlainObject, type JsonObject, own, strict, unknownName, within } from '@sinkbox/core'
import type { Transaction } from '@sinkbox/sink-kit'
import * as z from 'zod'
import { loadAt } from '../engine/rejection.ts'
import { givenAs, mirrorFrom, sourceOf } from './compile.ts'
import { fabricate } from './fabricate.ts'
import { type Containers, fieldsOf, type Row, Store, under } from './store.ts'
import { create } from './writes.ts'

const name = z.string().regex(/^[\w-]{1,100}$/, 'A name has letters, digits, "_" and "-" only.')
const object = (message: string) => z.custom<JsonObject>(isPlainObject, message).meta({ type: 'object' })
const MOST_FABRICATED = 10_000

export const worldShape = {
  mirrors: z.record(name, object("Expected a mirror file's content. Only the SDK and the CLI read a path.")).optional(),
  mirrorRows: z
    .record(
      name,
      z.record(
        z.string(),
        z.union(
          [
            z.array(object('Expected an object.')),
            strict({
              fabricate: z.int().min(0).max(MOST_FABRICATED),
              seed: z.union([z.string(), z.number()]).optional(),
            }),
          ],
          'Expected a list of rows, or { fabricate: 20 }.',
        ),
      ),
    )
    .optional(),
}

const sourcesOf = (transaction: Transaction) => transaction.table<{ name: string; source: string }>('mirror.sources')

export const mirrorNames = (transaction: Transaction) =>
  sourcesOf(transaction)
    .all()
    .map(({ name }) => name)

export function storeOf(transaction: Transaction, name: string): Store | undefined {
  const { source } = sourcesOf(transaction).get(name) ?? {}
  return source === undefined ? undefined : new Store(transaction, name, mirrorFrom(source))
}

export const storesOf = (transaction: Transaction) =>
  mirrorNames(transaction).flatMap((name) => storeOf(transaction, name) ?? [])

/** What a seeded row is under: what its `$in` says, or else the parent that a field of its own refers to. */
function containersOf(store: Store, resource: string, row: JsonObject): Containers {
  const { parent, references = {} } = store.mirror.resource(resource)
  const referring = Object.keys(references).find(
    (field) => references[field] === parent && own(row, field) !== undefined,
  )
  const given = row.$in ?? (parent && referring ? { [parent]: row[referring] } : {})
  if (!isPlainObject(given)) throw new InputError(`"$in" is such as { ${parent ?? 'orders'}: 1182 }.`)
  if (parent && Object.keys(given).length === 0)
    throw new InputError(`Say which record it is under, as in $in: { ${parent}: <id> }.`)
  const all = Object.entries(given).map(([name, key]) => {
    if (name.startsWith('{')) return { [name]: String(key) }
    const above = store.byKey(name, String(key))
    if (!above)
      throw new InputError(
        `$in: ${unknownName(
          `record of ${name}`,
          String(key),
          store
            .all(name)
            .slice(0, 20)
            .map(({ $key }) => $key),
        )}`,
      )
    return under(name, above)
  })
  return Object.assign({}, ...all)
}

/** Each comes after those that it is under or refers to, as far as there is no circle. */
function inLoadOrder({ mirror }: Store, given: Record<string, unknown>): string[] {
  const order = new Set<string>()
  const seen = new Set<string>()
  function visit(name: string): void {
    if (seen.has(name)) return
    seen.add(name)
    const { parent, references, embeds } = mirror.resource(name)
    const above = [own(given, name)]
      .flat()
      .flatMap((row) => (isPlainObject(row) && isPlainObject(row.$in) ? Object.keys(row.$in) : []))
    for (const other of [parent ?? [], above, Object.values({ ...references, ...embeds })].flat()) visit(other)
    order.add(name)
  }
  const depthOf = (name?: string): number => (name === undefined ? 0 : 1 + depthOf(mirror.resource(name).parent))
  for (const name of Object.keys(given)) visit(name)
  const isSingle = (name: string) => Number(!mirror.resource(name).single)
  return [...order]
    .filter((name) => Object.hasOwn(given, name))
    .sort((a, b) => depthOf(a) - depthOf(b) || isSingle(a) - isSingle(b))
}

export function loadWorld(
  transaction: Transaction,
  { mirrors = {}, mirrorRows = {} }: z.output<z.ZodObject<typeof worldShape>>,
): void {
  for (const [name, given] of Object.entries(mirrors)) {
    within(`mirrors.${name}`, () => {
      const source = sourceOf(given)
      mirrorFrom(source)
      if ((sourcesOf(transaction).get(name)?.source ?? source) !== source)
        throw new InputError('The sandbox has another mirror of this name.')
      sourcesOf(transaction).set(name, { name, source })
    })
  }
  for (const [name, resources] of Object.entries(mirrorRows)) {
    const store = storeOf(transaction, name)
    if (!store) throw new InputError(`mirrorRows: ${unknownName('mirror', name, mirrorNames(transaction))}`)
    const known = Object.keys(store.mirror.file.resources)
    for (const resource of inLoadOrder(store, resources)) {
      const place = `mirrorRows.${name}.${resource}`
      const rows = resources[resource] ?? []
      if (!known.includes(resource))
        throw new InputError(`mirrorRows.${name}: ${unknownName('resource', resource, known.slice(0, 200))}`)
      if (!Array.isArray(rows)) loadAt(place, () => fabricate(store, resource, rows.fabricate, String(rows.seed ?? 0)))
      else
        for (const [position, row] of rows.entries())
          loadAt(`${place}[${position}]`, () => create(store, resource, row, containersOf(store, resource, row)))
    }
  }
}

/** A row has its `$key` only where its `id` doesn't tell it from the others. */
function shown(row: Row): JsonObject {
  const { $key, $in, id } = row
  return { ...fieldsOf(row), ...(String(id) !== $key && { $key }), ...(Object.keys($in).length > 0 && { $in }) }
}

const rowsOf = (store: Store) =>
  Object.keys(store.mirror.file.resources).map((name) => [name, store.all(name).map(shown)] as const)

/** A sandbox with no mirror has no such part. */
export function stateOf(transaction: Transaction) {
  const stores = storesOf(transaction)
  return stores.length > 0
    ? { mirrors: Object.fromEntries(stores.map((store) => [store.name, Object.fromEntries(rowsOf(store))])) }
    : {}
}

export function saveWorld(transaction: Transaction) {
  const stores = storesOf(transaction)
  if (stores.length === 0) return {}
  return {
    mirrors: Object.fromEntries(
      sourcesOf(transaction)
        .all()
        .map(({ name, source }) => [name, givenAs(source)]),
    ),
    mirrorRows: Object.fromEntries(
      stores.map((store) => [store.name, Object.fromEntries(rowsOf(store).filter(([, rows]) => rows.length > 0))]),
    ),
  }
}
