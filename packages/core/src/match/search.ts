import { InputError } from '../input/input-error.ts'
import { printable, quote } from '../text/text.ts'
import { isPlainObject, own, parseJson } from '../values/json.ts'

const TERM = /\s*(-?)(?:([A-Za-z_][\w.-]*):(>=|<=|>|<|~)?)?(?:"((?:[^"\\]|\\.)*)"|([^\s"]+))(?=\s|$)/gy
const OPERATORS: Record<string, string> = { '>': 'gt', '>=': 'gte', '<': 'lt', '<=': 'lte', '~': 'contains' }
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/

export interface Term {
  /** As it was written, with the spaces before it. */
  source: string
  negated: boolean
  key?: string
  sign?: string
  value: string
  isQuoted: boolean
}

/** The terms at the start of a search, as far as it can be read. */
export function termsOf(search: string): Term[] {
  return [...search.matchAll(TERM)].map(([source, minus, key, sign, quoted, bare = '']) => {
    const value = quoted?.replace(/\\(.)/g, '$1') ?? bare
    return { source, negated: minus === '-', key, sign, value, isQuoted: quoted !== undefined }
  })
}

export const sourceOf = (terms: Term[]) => terms.map(({ source }) => source).join('')

/**
 * Turns `kind:email to:ann@example.test mentions:$40 "on its way"` into a matcher, or reads one written as JSON.
 * The result is unchecked: the matcher compiler knows which keys exist.
 */
export function parseSearch(search: string): Record<string, unknown> {
  const text = search.trim()
  return text.startsWith('{') ? fromJson(text) : matcherOfTerms(termsIn(text))
}

/** All the terms of a search. It throws if there is more to it. */
export function termsIn(text: string): Term[] {
  const terms = termsOf(text)
  const rest = text.slice(sourceOf(terms).length)
  if (rest !== '') throw new InputError(`Cannot read ${quote(rest.trim())}. Is a quotation mark missing?`)
  return terms
}

export function matcherOfTerms(terms: readonly Term[]): Record<string, unknown> {
  const conditions = new Map<string, unknown[]>()
  for (const { negated, key, sign, value: written, isQuoted } of terms) {
    if (!key && !isQuoted && /^[\w.-]+:$/.test(written)) throw new InputError(`${quote(written)} has no value.`)
    const name = key ?? 'words'
    const value = isQuoted ? written : unquotedValue(name, written, sign)
    const condition = sign ? { [OPERATORS[sign] ?? sign]: value } : value
    conditions.set(name, [...(conditions.get(name) ?? []), negated ? { not: condition } : condition])
  }
  return nested([...conditions].map(([name, all]) => [pathOf(name), all.length === 1 ? all[0] : { allOf: all }]))
}

function fromJson(text: string): Record<string, unknown> {
  try {
    return parseJson(text) as Record<string, unknown>
  } catch (error) {
    throw new InputError(`Not valid JSON: ${printable((error as Error).message)}`)
  }
}

function unquotedValue(name: string, text: string, sign?: string): unknown {
  if (/^(?:kind|outcome|action|status|method|provider)$/.test(name) && text.includes(','))
    return { oneOf: text.split(',') }
  const typed = /^(?:json|before|after)\b/.test(name) && sign !== '~'
  const ordered = sign !== undefined && sign !== '~' && name.includes('.')
  if (NUMBER.test(text) ? typed || ordered : typed && /^(?:true|false|null)$/.test(text)) return parseJson(text)
  return text
}

/** A header's or form field's own name may have dots in it. */
function pathOf(name: string): string[] {
  const [field = '', ...rest] = name.split('.')
  return /^(?:headers|query|form|metadata)$/.test(field) && rest.length > 0 ? [field, rest.join('.')] : [field, ...rest]
}

function nested(entries: [path: string[], value: unknown][]): Record<string, unknown> {
  let result: Record<string, unknown> = {}
  for (const [path, value] of entries) result = withValue(result, path, value)
  return result
}

function withValue(
  parent: Record<string, unknown>,
  [key = '', ...rest]: string[],
  value: unknown,
): Record<string, unknown> {
  const existing = own(parent, key)
  if (existing !== undefined && (rest.length === 0 || !isPlainObject(existing))) {
    throw new InputError(`${quote(key)} is given both whole and in parts.`)
  }
  return {
    ...parent,
    [key]: rest.length === 0 ? value : withValue(isPlainObject(existing) ? existing : {}, rest, value),
  }
}
