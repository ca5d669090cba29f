import { type HttpHead, toFields } from '@sinkbox/core'
import { decodeText } from '@sinkbox/sink-kit'

/** `rawHeaders` alternates names and values. Node's own `headers` would join or drop repeated ones. */
export function toHead(method: string, target: string, rawHeaders: readonly string[]): HttpHead {
  const [, path = '', query = ''] = /^(?:[a-z]+:\/\/[^/?]*)?([^?]*)\??(.*)$/is.exec(asUtf8(target)) ?? []
  const pairs: [string, string][] = []
  for (let position = 0; position < rawHeaders.length; position += 2)
    pairs.push([(rawHeaders[position] as string).toLowerCase(), asUtf8(rawHeaders[position + 1] ?? '')])
  return { method, path: path || '/', query, headers: toFields(pairs) }
}

/** What can be made of a request that Node's parser gave up on, if it looks like HTTP at all. */
export function salvageHead(packet: Buffer): HttpHead | undefined {
  const [requestLine = '', ...lines] = packet
    .toString('latin1')
    .split(/\r?\n\r?\n/, 1)
    .join('')
    .split(/\r?\n/)
  const [, method, target] = /^(\S+) (.+) HTTP\/\d(?:\.\d)?$/.exec(requestLine) ?? []
  if (!method || !target) return undefined
  return toHead(
    method,
    target,
    lines.flatMap((line) => /^([^:]+):\s*(.*)$/.exec(line)?.slice(1) ?? []),
  )
}

/** A head can't declare a charset. HTTP's own is Latin-1, which `fetch` sends, and most other clients send UTF-8. */
function asUtf8(text: string): string {
  if (!/[\u0080-\u00ff]/.test(text)) return text
  const decoded = decodeText(Buffer.from(text, 'latin1'))
  return decoded.unread ? text : decoded.text
}
