import { stringifyJson, tryParseJson, valueAt } from '@sinkbox/core'
import type { HttpReply } from '@sinkbox/sink-kit'

/** The reply without the field at a path such as `data.0.id`, or nothing if it is no JSON reply with that field. */
export function omitField<Reply>(reply: Reply, path: string): Reply | undefined {
  const body = tryParseJson((reply as HttpReply).body)
  if (valueAt(body, path) === undefined) return undefined
  const dot = path.lastIndexOf('.')
  Reflect.deleteProperty((dot < 0 ? body : valueAt(body, path.slice(0, dot))) as object, path.slice(dot + 1))
  return { ...reply, body: stringifyJson(body) }
}
