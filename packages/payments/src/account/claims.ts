// An app that is already running has one key. What its calls refer to leads them to a test's sandbox.
import { type JsonObject, stringsIn } from '@sinkbox/core'
import type { Transaction } from '@sinkbox/sink-kit'
import { restrictedKeys } from '../requests/keys.ts'
import { Account } from './account.ts'
import type { StripeObject } from './objects.ts'
import { linksOf } from './ownership.ts'

export function referencesOf(id: string, params: JsonObject): string[] {
  // A search has its values in quotes, within the query.
  const searched = typeof params.query === 'string' ? params.query.split(/['"]/) : []
  return [id, ...stringsIn(params), ...searched].filter(Boolean)
}

/** These objects, with all that they hang from or use, and all that hangs from those. */
function withRelatives(account: Account, ids: string[]): StripeObject[] {
  const all = account.everything()
  const family = new Set(ids)
  for (let size = 0; size !== family.size; ) {
    size = family.size
    for (const object of all) {
      const links = linksOf(object)
      if (!family.has(object.id) && !links.some((id) => family.has(id))) continue
      const method =
        'payment_method' in object && typeof object.payment_method === 'string' ? object.payment_method : ''
      for (const id of [object.id, method, ...links]) if (id) family.add(id)
    }
  }
  return all.filter(({ id }) => family.has(id))
}

/** Copies what a call needs from the app's own account: the objects that it refers to, its endpoints and its keys. */
export function bringObjects(from: Transaction, to: Transaction, references: string[]): void {
  const source = new Account(from)
  const target = new Account(to, 'world')
  const missing = references.filter((id) => source.findAny(id) && !target.findAny(id))
  const objects = [...(missing.length > 0 ? withRelatives(source, missing) : []), ...source.all('webhook_endpoint')]
  for (const object of objects) if (!target.findAny(object.id)) target.save(object)
  for (const key of restrictedKeys(from).all())
    if (!restrictedKeys(to).get(key.suffix)) restrictedKeys(to).set(key.suffix, key)
}
