import { isPlainObject, type Json, type JsonObject, own } from '@sinkbox/core'

/** The same for `FriendlyName`, `friendly_name` and `friendly-name`. */
export const nameKey = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/** `createTicket`, `create_ticket` and `create-ticket` have the same words. */
export const wordsIn = (name: string) =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean)

/** The one of `names` that is spelled like `name`, but for its case and punctuation. */
export const spelledLike = (name: string, names: readonly string[]) =>
  names.includes(name) ? name : names.find((each) => nameKey(each) === nameKey(name))

/** A copy of `root` that has `value` at a path such as `data.0`. The empty path is the root itself. */
export function withValueAt(root: Json | undefined, path: string, value: Json): Json {
  if (path === '') return value
  const [key = '', ...rest] = path.split('.')
  if (key === '0') return [withValueAt(Array.isArray(root) ? root[0] : undefined, rest.join('.'), value)]
  const object = (isPlainObject(root) ? root : {}) as JsonObject
  return { ...object, [key]: withValueAt(own(object, key), rest.join('.'), value) }
}
