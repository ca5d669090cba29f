import { isPlainObject, type Json, type JsonObject } from '@sinkbox/core'

export const isObject = (value: unknown): value is JsonObject => isPlainObject(value)
export const isScalar = (value: unknown) =>
  value !== undefined && value !== null && !isObject(value) && !Array.isArray(value)

/** Each value that holds no other, with the name of the field that it stands under. */
export function* namedLeavesOf(value: Json | undefined, name = ''): Generator<[name: string, value: Json]> {
  if (Array.isArray(value)) for (const item of value) yield* namedLeavesOf(item, name)
  else if (isObject(value)) for (const [key, member] of Object.entries(value)) yield* namedLeavesOf(member, key)
  else if (value !== undefined) yield [name, value]
}

/** The same by path, such as `owner.login` or `labels.0.name`. An empty list counts as a value. */
export function leavesOf(value: Json | undefined, path = ''): [path: string, value: Json][] {
  const members = isObject(value) || Array.isArray(value) ? Object.entries(value) : []
  if (members.length === 0) return value === undefined ? [] : [[path, value]]
  return members.flatMap(([key, member]) => leavesOf(member, path ? `${path}.${key}` : key))
}

/** The time that a value states, in milliseconds, if it is one. */
export function timeIn(value: unknown): number | undefined {
  if (typeof value === 'number')
    return value > 1e12 && value < 3e12 ? value : value > 1e9 && value < 3e9 ? value * 1000 : undefined
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d[T ]\d|^\w{3}, \d\d? \w{3} \d{4} /.test(value)) return undefined
  return Date.parse(/(?:z|gmt|[+-]\d\d:?\d\d)$/i.test(value) ? value : `${value}Z`)
}

export function commonest<T>(items: readonly T[], keyOf: (item: T) => unknown = (item) => item): T | undefined {
  const counts = new Map<unknown, number>()
  for (const item of items) counts.set(keyOf(item), (counts.get(keyOf(item)) ?? 0) + 1)
  return items.toSorted((a, b) => (counts.get(keyOf(b)) ?? 0) - (counts.get(keyOf(a)) ?? 0))[0]
}

export function groupedBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? []
    group.push(item)
    groups.set(keyOf(item), group)
  }
  return groups
}
