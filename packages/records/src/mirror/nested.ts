import type { Json, JsonObject } from '@sinkbox/core'

const MOST_DEPTH = 20

type Tree = Map<string, Tree | string[]>

function jsonOf(node: Tree | string[]): Json {
  if (Array.isArray(node)) return node.length === 1 ? (node[0] as string) : node
  const members = [...node].map(([key, child]) => [key, jsonOf(child)] as const)
  if (members.length > 0 && members.every(([key]) => /^\d*$/.test(key)))
    return members.flatMap(([key, value]) => (key === '' ? value : [value]))
  return Object.fromEntries(members)
}

/** A form's pairs as an object: `a[b]=1&c[]=2&d=3&d=4` is `{ a: { b: '1' }, c: ['2'], d: ['3', '4'] }`. */
export function nested(pairs: Iterable<readonly [string, string]>): JsonObject {
  const root: Tree = new Map()
  for (const [name, value] of pairs) {
    const keys = /^[^[\]]+(?:\[[^[\]]*\])+$/.test(name) ? name.replaceAll(']', '').split('[') : [name]
    const [last = name, ...parents] = keys.length > MOST_DEPTH ? [name] : keys.reverse()
    let node: Tree | undefined = root
    for (const key of parents.reverse()) {
      const child: Tree | string[] = node?.get(key) ?? new Map()
      node?.set(key, child)
      node = Array.isArray(child) ? undefined : child
    }
    // A name that is used both for a value and for an object keeps its whole spelling.
    const [owner, key] =
      node && !(node.get(last) instanceof Map) ? [node, last] : [root, `${name}${parents.length > 0 ? '' : '='}`]
    const values = owner.get(key)
    if (Array.isArray(values)) values.push(value)
    else owner.set(key, [value])
  }
  return Object.fromEntries([...root].map(([key, child]) => [key, jsonOf(child)]))
}
