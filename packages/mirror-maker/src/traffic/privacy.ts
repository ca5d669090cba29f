// The one way by which recorded values reach a mirror file. A value is kept only if its form shows that it is nobody's.
import { escapeRegExp, type Json } from '@sinkbox/core'
import { randomFrom } from '@sinkbox/kinds'
import { madeUp, wordsIn } from '@sinkbox/records/mirror'
import { isIdName, isStateName } from '../words.ts'
import type { Exchange } from './exchange.ts'
import { isObject, namedLeavesOf, timeIn } from './values.ts'

const PERSONAL =
  /name|login|user|owner|author|handle|slug|mail|phone|mobile|address|street|city|town|zip|postal|location|birth|gender|company|token|secret|password|key|session|iban|card|ssn|account/i
const LOGIN = /^(?:login|user_?name|handle|owner|author)$/i
const PLAIN_WORD = /^(?:[a-z]+(?:[_-][a-z]+){0,3}|[A-Z]+(?:_[A-Z]+){0,3})$/
/** The words that an error may spell with a capital. Any other might be a name. */
const ERROR_WORDS =
  /^(?:The|An?|This|That|It|You|No|Not|Found|Invalid|Required|Missing|Validation|Failed|Resource|Record|Object|Entity|Cannot|Could|Bad|Request|Error|Already|Exists|Duplicate|Unprocessable|Conflict|Unknown|Only|Field|Must|Please|ID)$/

export class Privacy {
  /** What the session shows to be somebody's, in lower case. */
  readonly #personal = new Set<string>()
  readonly #logins = new Set<string>()
  readonly #valueFor = madeUp(randomFrom('privacy'), 1)

  constructor(exchanges: readonly Exchange[]) {
    const add = (text: unknown) => typeof text === 'string' && text.length > 1 && this.#personal.add(text.toLowerCase())
    for (const { body, reply, query, requestHeaders } of exchanges) {
      for (const [name, value] of [...namedLeavesOf(body), ...new URLSearchParams(query)])
        if (!isStateName(name)) add(value)
      for (const [name, value] of namedLeavesOf(reply)) if (PERSONAL.test(name) && !isStateName(name)) add(value)
      for (const [name, value] of namedLeavesOf(reply)) if (LOGIN.test(name)) this.#logins.add(String(value))
      for (const [name, value] of Object.entries(requestHeaders))
        if (/auth|cookie|token|key|secret/.test(name))
          value
            .split(/[ ;=]+/)
            .slice(-1)
            .forEach(add)
    }
  }

  isPersonal(text: string): boolean {
    return this.#personal.has(text.toLowerCase())
  }

  /** A map may have people or ids for its keys. */
  isFieldName(key: string, value?: Json): boolean {
    return (
      /^[$@_]{0,2}[a-z][\w:-]{0,50}$/i.test(key) &&
      !/\d{3}/.test(key) &&
      (!this.#logins.has(key) || typeof value === 'boolean') &&
      !(this.isPersonal(key) && (isObject(value) || /^[A-Z]/.test(key)))
    )
  }

  /** A word of the API's own, such as `open` or `main`. */
  isPlainWord(text: string): boolean {
    return text.length <= 30 && PLAIN_WORD.test(text) && !this.isPersonal(text)
  }

  /** The value, or a made-up one of its sort. `isServers` says that no person chose it. */
  safe(value: Json, name: string, isServers = false): Json {
    if (Array.isArray(value)) return value.slice(0, isServers ? 0 : 2).map((item) => this.safe(item, name))
    if (isObject(value)) {
      const members = Object.entries(value).filter(([key, member]) => this.isFieldName(key, member))
      return Object.fromEntries(
        members.map(([key, member]) => [key, this.safe(member, key, isServers && !PERSONAL.test(name))]),
      )
    }
    if (value === null || typeof value === 'boolean' || value === '' || value === 0 || value === 1) return value
    const time = timeIn(value)
    if (time !== undefined)
      return time <= 0
        ? value
        : typeof value === 'string'
          ? '2026-01-01T00:00:00Z'
          : time === value
            ? 1767225600000
            : 1767225600
    if (typeof value !== 'string') return isIdName(name) ? 1 : 0
    const isKept = this.isPlainWord(value) && (isStateName(name) || (isServers && !PERSONAL.test(name)))
    if (isKept) return value
    return /^https?:/.test(value)
      ? 'https://example.test/'
      : (this.#valueFor(name, { type: 'string' }) ?? (isIdName(name) ? '1' : ''))
  }

  /** Whether the literal parts of a template hold only the API's own words. */
  isSafeTemplate(template: string, origin: string): boolean {
    const rest = template.replace(origin, '').replace(/\{[^{}]+\}/g, ' ')
    const isPlace = rest.startsWith('/') || !/[a-z]/i.test(rest)
    return (
      isPlace &&
      /^[a-z /#._-]*$/.test(rest.replace(/\/v\d+\b/g, '')) &&
      wordsIn(rest).every((word) => word.length < 20 && !this.#isSomebody(word))
    )
  }

  /** An error's body, with `{field}` for the field at fault. A text that may hold anything else becomes `{message}`. */
  safeError(value: Json, { origin, field }: { origin: string; field?: string }): Json {
    const inner = (member: Json) => this.safeError(member, { origin, field })
    if (Array.isArray(value)) return value.slice(0, 1).map(inner)
    if (isObject(value))
      return Object.fromEntries(
        Object.entries(value).flatMap(([key, member]) => (this.isFieldName(key, member) ? [[key, inner(member)]] : [])),
      )
    if (typeof value !== 'string') return typeof value === 'number' && value < 100_000 ? value : this.safe(value, '')
    if (value.startsWith(origin)) return this.isSafeTemplate(value, origin) ? value : origin
    const capital = field?.replace(/(?:^|_)(.)/g, (_all, letter) => letter.toUpperCase())
    const text = field
      ? value.replace(new RegExp(`\\b(?:${escapeRegExp(field)}|${escapeRegExp(capital ?? '')})\\b`, 'g'), (found) =>
          found === field ? '{field}' : '{Field}',
        )
      : value
    const words = text
      .replace(/\{[fF]ield\}/g, '')
      .split(/[ .,:;!()[\]'"]+/)
      .filter(Boolean)
    return words.every(
      (word) => (PLAIN_WORD.test(word) || ERROR_WORDS.test(word)) && word.length < 30 && !this.#isSomebody(word),
    )
      ? text
      : '{message}'
  }

  #isSomebody(word: string): boolean {
    return this.isPersonal(word) && !ERROR_WORDS.test(word)
  }
}
