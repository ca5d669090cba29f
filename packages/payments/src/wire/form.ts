import { clip, type Json, type JsonObject } from '@sinkbox/core'
import { ValidationError } from './errors.ts'

type Node = string | Map<string, Node>

/** Builds nested parameters from `a[b][0]=c` pairs. Numbered keys make a list, except in metadata. */
export function nestParams(pairs: readonly [string, string][], maxDepth: number): JsonObject {
  const root = new Map<string, Node>()
  for (const [name, value] of pairs) {
    const keys = /^[^[\]]+(?:\[[^[\]]*\])*$/.test(name) ? name.replaceAll(']', '').split('[') : [name]
    if (keys.length > maxDepth) throw new ValidationError(`The parameter ${clip(name)} is nested too deeply.`)
    let parent = root
    for (const [depth, given] of keys.entries()) {
      const key = given === '' && depth > 0 ? String(parent.size) : given
      const existing = parent.get(key)
      const child = depth === keys.length - 1 ? value : (existing ?? new Map())
      if (existing !== undefined && (typeof existing === 'string') !== (depth === keys.length - 1)) {
        throw new ValidationError(`Invalid request: ${clip(name)} is given both a value and nested values.`)
      }
      parent.set(key, child)
      if (typeof child !== 'string') parent = child
    }
  }
  return toObject(root)
}

function toObject(node: Map<string, Node>): JsonObject {
  return Object.fromEntries([...node].map(([key, child]) => [key, toJson(key, child)]))
}

function toJson(key: string, node: Node): Json {
  if (typeof node === 'string') return node
  if (key === 'metadata' || ![...node.keys()].every((inner) => /^\d{1,9}$/.test(inner))) return toObject(node)
  return [...node].sort(([a], [b]) => Number(a) - Number(b)).map(([, child]) => toJson('', child))
}
