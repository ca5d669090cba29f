import { ExactNumber, isPlainObject, printable, shellQuote, surely } from '@sinkbox/core'
import { compileMatcher } from '@sinkbox/judge'
import { type Effect, specOf } from '@sinkbox/kinds'

const BUILDERS = ['email', 'sms', 'webhook', 'refund', 'payment', 'record', 'callback']

/** A JavaScript literal. Whatever the text holds, it stays text. */
function literal(value: unknown): string {
  if (typeof value === 'string') return `'${printable(value.replace(/['\\]/g, '\\$&'))}'`
  if (value instanceof ExactNumber) return /^-?\d+$/.test(value.digits) ? `${value}n` : `new ExactNumber('${value}')`
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (!isPlainObject(value)) return String(value)
  const keyOf = (key: string) =>
    key === '__proto__' ? `[${literal(key)}]` : /^[a-z_]\w*$/i.test(key) ? key : literal(key)
  const members = Object.entries(value).map(([key, member]) => `${keyOf(key)}: ${literal(member)}`)
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}'
}

/** The SDK line that matches an effect. A clause that the evaluator would refuse, or miss it by, is left out. */
export function asAssertion(effect: Effect): string {
  const { kind, action, outcome } = effect
  const holds = (clauses: object) => {
    try {
      return surely(compileMatcher({ kind, outcome, ...clauses }).ask(effect))
    } catch {
      return false
    }
  }
  const needed = { ...(!holds({}) && { action }), ...(outcome !== 'accepted' && { outcome }) }
  const useful = Object.entries(specOf(kind).identifying?.(effect) ?? { action }).filter(
    ([name, value]) => value !== undefined && holds({ ...needed, [name]: value }),
  )
  const clauses = { ...Object.fromEntries(useful), ...needed }
  return `await box.expectOne(${BUILDERS.includes(kind) ? `${kind}(${literal(clauses)})` : literal({ kind, ...clauses })})`
}

const SET_BY_CURL = /^(?:host|connection|content-length|transfer-encoding|accept-encoding|expect)$/

/** A command that sends the same request to `url`. A body that isn't plain text goes through base64. */
export function asCurl(
  url: string,
  { method, headers }: { method: string; headers: Effect['headers'] },
  raw: Uint8Array,
): string {
  const lines = Object.entries(headers ?? {}).flatMap(([name, values]) =>
    SET_BY_CURL.test(name) ? [] : [values].flat().map((value) => `${name}: ${value}`),
  )
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(raw)
  const isPlain = !text.includes('\ufffd') && printable(text.replaceAll('\n', '')) === text.replaceAll('\n', '')
  const body = raw.length === 0 ? [] : [isPlain ? `--data-raw ${shellQuote(text)}` : '--data-binary @-']
  const headerFlags = lines.map((line) => `-H ${shellQuote(printable(line).replace(/^@/, ''))}`)
  const command = [
    `curl --globoff --path-as-is -X ${shellQuote(method)} ${shellQuote(printable(url))}`,
    ...headerFlags,
    ...body,
  ].join(' \\\n  ')
  return isPlain ? command : `echo ${shellQuote(toBase64(raw))} | base64 -d | ${command}`
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
}

/** Indents valid JSON without reading its values, so `40.10` and a 20-digit id stay as they were sent. */
export function indentJson(text: string): string {
  let depth = 0
  let inString = false
  const newLine = () => `\n${'  '.repeat(Math.min(depth, 40))}`
  return text.replace(/\\.|"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g, (token) => {
    if (token === '"') inString = !inString
    if (inString || token === '"') return token
    if (token.length > 1 || token.trim() === '') return token.replace(/\s/g, '')
    if (token === ':') return ': '
    depth += '{['.includes(token) ? 1 : token === ',' ? 0 : -1
    return '}]'.includes(token) ? newLine() + token : token + newLine()
  })
}
