import { type HttpReply, type Json, parseJson, stringifyJson } from '@sinkbox/core'

/** The reply without the field at a path such as `data.0.id`, or nothing if it is no JSON reply with that field. */
export function omitField<Reply>(reply: Reply, path: string): Reply | undefined {
  let body: Json
  try {
    body = parseJson((reply as HttpReply).body ?? '')
  } catch {
    return undefined
  }
  const keys = path.split('.')
  const last = keys.pop() ?? ''
  const has = (parent: unknown, key: string): parent is Record<string, unknown> =>
    typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key)
  const parent = keys.reduce<unknown>((value, key) => (has(value, key) ? value[key] : undefined), body)
  if (!has(parent, last)) return undefined
  delete parent[last]
  return { ...reply, body: stringifyJson(body) }
}
