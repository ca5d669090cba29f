import { clip, printable } from '../text/text.ts'

/** A JSON number with more digits than a JavaScript number holds, such as a 64-bit id. */
export class ExactNumber {
  constructor(readonly digits: string) {
    if (!DECIMAL.test(digits)) throw new TypeError(`Not a JSON number: ${digits}`)
  }

  toString(): string {
    return this.digits
  }

  toJSON(): string {
    return this.digits
  }
}

export type Json = string | number | boolean | null | ExactNumber | Json[] | JsonObject
export type JsonObject = { [key: string]: Json }

const DECIMAL = /^(-?)(0|[1-9]\d*)(?:\.(\d+))?(?:[eE]([+-]?\d+))?$/
const MAY_ROUND = /\d[\d.]{15}|\d[eE][+-]?\d{3}/

// Stands in for a long number while the native parser or writer runs. Random, so that captured text can't forge it.
const MARK = `exact${Math.random().toString(36).slice(2)}${Math.random().toString(36).slice(2)}:`
const MARKED = new RegExp(`"${MARK}([^"]+)"`, 'g')

/** `JSON.parse` that rounds no number. Throws a RangeError past `maxDepth` levels of nesting. */
export function parseJson(text: string, maxDepth = 1000): Json {
  const parsed = JSON.parse(text) as Json
  if (nestsDeeperThan(parsed, maxDepth)) throw new RangeError(`nested deeper than ${maxDepth} levels`)
  const marked = MAY_ROUND.test(text) ? markLongNumbers(text) : text
  if (marked === text) return parsed
  return JSON.parse(marked, (_key, value: unknown) =>
    typeof value === 'string' && value.startsWith(MARK) ? new ExactNumber(value.slice(MARK.length)) : value,
  )
}

/** For text that may or may not be JSON. */
export function tryParseJson(text: string | undefined, maxDepth?: number): Json | undefined {
  try {
    return parseJson(text ?? '', maxDepth)
  } catch {
    return undefined
  }
}

/** A value, short and safe, for an error message. */
export function showJson(value: unknown): string {
  return printable(clip(stringifyJson(value ?? null)))
}

/** `JSON.stringify` that writes a bigint or an ExactNumber as a number, digit for digit. */
export function stringifyJson(value: unknown, indent?: number): string {
  if (!holdsExactNumber(value)) return JSON.stringify(value, undefined, indent)
  function replacer(this: Record<string, unknown>, key: string, replaced: unknown): unknown {
    const original = this[key]
    return original instanceof ExactNumber || typeof original === 'bigint' ? MARK + original : replaced
  }
  return JSON.stringify(value, replacer, indent).replace(MARKED, '$1')
}

/** A replacer makes `JSON.stringify` several times slower, so it is used only when needed. */
function holdsExactNumber(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value === 'bigint'
  return value instanceof ExactNumber || Object.values(value).some(holdsExactNumber)
}

/** The same text for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`
  if (value instanceof ExactNumber) return canonicalNumber(value.digits)
  if (!isPlainObject(value)) return JSON.stringify(value) ?? 'null'
  const keys = Object.keys(value).filter((key) => value[key] !== undefined)
  const members = keys.sort().map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`)
  return `{${members.join(',')}}`
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false
  const prototype = Object.getPrototypeOf(value)
  return prototype === null || Object.getPrototypeOf(prototype) === null
}

export function stringsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value]
  return Array.isArray(value) || isPlainObject(value) ? Object.values(value).flatMap(stringsIn) : []
}

/** Reads a key that came from outside, so that `constructor` or `__proto__` finds nothing inherited. */
export function own<T>(object: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return object && Object.hasOwn(object, key) ? object[key] : undefined
}

/** Orders two decimal numbers without rounding. Undefined when either is not one. */
export function compareDecimals(left: string, right: string): number | undefined {
  const a = splitDecimal(left)
  const b = splitDecimal(right)
  if (!a || !b) return undefined
  if (a.sign !== b.sign) return a.sign - b.sign
  if (a.magnitude !== b.magnitude) return a.sign * (a.magnitude - b.magnitude)
  return a.digits === b.digits ? 0 : a.sign * (a.digits < b.digits ? -1 : 1)
}

function splitDecimal(text: string): { sign: number; digits: string; magnitude: number } | undefined {
  const [, minus, whole, fraction = '', exponent = '0'] = DECIMAL.exec(text) ?? []
  if (whole === undefined) return undefined
  const all = whole + fraction
  const first = all.search(/[1-9]/)
  if (first < 0) return { sign: 0, digits: '', magnitude: 0 }
  let end = all.length
  while (all[end - 1] === '0') end--
  return { sign: minus ? -1 : 1, digits: all.slice(first, end), magnitude: whole.length - first + Number(exponent) }
}

function canonicalNumber(text: string): string {
  const { sign = 0, digits, magnitude } = splitDecimal(text) ?? {}
  return `${sign < 0 ? '-' : ''}0.${digits}e${magnitude}`
}

/** `text` must be valid JSON. */
function markLongNumbers(text: string): string {
  let inString = false
  return text.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') inString = !inString
    if (inString || token === '"' || compareDecimals(token, String(Number(token))) === 0) return token
    return `"${MARK}${token}"`
  })
}

function nestsDeeperThan(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((member) => nestsDeeperThan(member, levels - 1))
}

/** Numbers and booleans as a form would carry them, but for those under the keys in `except`. */
export function scalarsAsText(value: unknown, except: readonly string[] = []): unknown {
  if (Array.isArray(value)) return value.map((item) => scalarsAsText(item, except))
  if (!isPlainObject(value)) return value === undefined || value === null ? value : String(value)
  const entries = Object.entries(value)
  return Object.fromEntries(
    entries.map(([key, item]) => [key, except.includes(key) ? item : scalarsAsText(item, except)]),
  )
}

/** The value at a path such as `json.refund.amount`. */
export function valueAt(root: unknown, path: string): unknown {
  const member = (value: unknown, key: string) =>
    isPlainObject(value) || Array.isArray(value) ? own(value as Record<string, unknown>, key) : undefined
  return path.split('.').reduce(member, root)
}
