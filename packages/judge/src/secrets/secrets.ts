import { type Content, type Fields, isPlainObject, KEY_SHAPES } from '@sinkbox/core'
import { type Effect, type Provider, specOf } from '@sinkbox/kinds'
import { asBytes, decoderFor, type Reading } from './decodings.ts'

export interface Secret {
  name: string
  value: string
  /** Where it may go. */
  hosts?: string[]
}

/** One pass over a text that has none of them, as most have. */
const ANY_SHAPE = new RegExp(
  Object.values(KEY_SHAPES)
    .map(({ source }) => source)
    .join('|'),
)

export const WITHHELD = '[withheld: holds a secret]'

/** Host and header names lose their capitals on the way, a form has `+` for a space, and mail has CRLF for LF. */
function folded(bytes: string): string {
  return bytes.toLowerCase().replaceAll('+', ' ').replaceAll('\r', '')
}

/** A value's bytes in UTF-8, and in UTF-16 of either byte order less the zeros. For ASCII, these are all the same. */
function spellingsOf(value: string): string[] {
  const units = value.split('').map((unit) => unit.charCodeAt(0))
  const littleEndian = units.flatMap((unit) => [unit & 0xff, unit >> 8])
  const bigEndian = units.flatMap((unit) => [unit >> 8, unit & 0xff])
  const utf16 = [littleEndian, bigEndian].map((bytes) => new Uint8Array(bytes.filter(Boolean)))
  return [...new Set([value, ...utf16].map(asBytes))]
}

export interface Finding {
  /** A variable's name, or what a key looks like. */
  name: string
  /** Such as `in base64`. */
  encodings: string[]
  /** Where in an effect it is. */
  place?: string
}

/** `CRM_TOKEN, in base64, in text` */
export function describeFinding({ name, encodings, place }: Finding): string {
  const what = [name, ...encodings].join(', ')
  return place === undefined ? what : `${what}${encodings.length > 0 ? ',' : ''} in ${place}`
}

/** A call may carry a provider's key to that provider. One that was turned away may be anybody's, as may a second. */
function withoutOwnKey(headers: Fields, effect: Effect, provider: Provider | undefined): Fields {
  const isTurnedAway =
    ('response' in effect && effect.response?.status === 401) || effect.error?.code === 'unauthorized'
  // A sink stars out a key that it must not keep.
  const isOwn = (name: string) =>
    provider?.keyHeaders.some((each) => each === name) &&
    !Array.isArray(headers[name]) &&
    (!isTurnedAway || String(headers[name]).includes('***'))
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !isOwn(name)))
}

/** Finds secrets in text, and says which and how encoded, but never what they are. */
export class SecretScanner {
  readonly #secrets: (Secret & { spellings: string[] })[]
  readonly #readingsOf: (bytes: string) => Iterable<Reading>

  constructor(secrets: readonly Secret[]) {
    this.#secrets = secrets.map((secret) => {
      // A variable that was filled from a file ends in a line break, which a program trims.
      const value = secret.value.trim() || secret.value
      return { ...secret, value, spellings: spellingsOf(value).map(folded) }
    })
    this.#readingsOf = decoderFor(this.#secrets.flatMap(({ spellings }) => spellings).join(''))
  }

  /** `host` is where the text is going. */
  scan(text: string | Uint8Array, host = ''): Finding[] {
    const found = new Map<string, Finding>()
    for (const reading of this.#readingsOf(asBytes(text))) {
      for (const name of [...this.#namedIn(reading.text, host), ...this.#shapesIn(reading.text)]) {
        if (!found.has(name)) found.set(name, { name, encodings: [...new Set(reading.encodings)] })
      }
    }
    return [...found.values()]
  }

  #namedIn(bytes: string, host: string): string[] {
    const text = folded(bytes)
    return this.#secrets
      .filter(({ hosts, spellings }) => !hosts?.includes(host) && spellings.some((each) => text.includes(each)))
      .map(({ name }) => name)
  }

  /** A named secret is judged by its name alone, even where a decoding took its last `=` for a line's wrap. */
  #shapesIn(bytes: string): string[] {
    if (!ANY_SHAPE.test(bytes)) return []
    const named = this.#secrets.map(({ value }) => asBytes(value).replace(/(?<=[^=])=+$/, ''))
    const rest = named.reduce((left, secret) => left.replaceAll(secret, ' '), bytes)
    return Object.keys(KEY_SHAPES).filter((shape) => KEY_SHAPES[shape]?.test(rest))
  }

  /** Each secret in an effect, with the first place at which it was found. */
  leaksIn(
    effect: Effect,
    content: (Content & { inflated?: Uint8Array }) | undefined,
    provider: Provider | undefined,
  ): Finding[] {
    const request = 'request' in effect ? effect.request : undefined
    const allHeaders = (request ?? effect).headers ?? {}
    const host = String(allHeaders.host ?? '').replace(/:\d+$/, '')
    const headers = withoutOwnKey(allHeaders, effect, provider)
    const sent = {
      ...effect,
      ...(request ? { request: { ...request, headers } } : { headers }),
      response: undefined,
      error: undefined,
      ...Object.fromEntries((specOf(effect.kind).received ?? []).map((name) => [name, undefined])),
    }
    const places = [
      ...stringsOf(sent, ''),
      ...(content?.attachments ?? []).map((bytes, position) => [`attachment ${position + 1}`, bytes] as const),
      ['the raw body', content?.raw ?? ''] as const,
      ['the decompressed body', content?.inflated ?? ''] as const,
      // A sink may leave a part of the head out of its effect.
      ...stringsOf(
        content?.request && 'head' in content.request ? [content.request.head.query, content.request.head.headers] : [],
        'the request',
      ),
    ]

    const leaks = new Map<string, Finding>()
    for (const [place, text] of places) {
      for (const finding of this.scan(text, host).filter(({ name }) => !leaks.has(name))) {
        leaks.set(finding.name, { ...finding, place: this.scan(place).length > 0 ? 'a name' : place })
      }
    }
    return [...leaks.values()]
  }

  /** The value with every text that holds a secret replaced. `hidden` gains those texts. */
  withheld<T>(value: T, hidden = new Set<string>()): T {
    const text = textOf(value)
    if (this.#secrets.some((secret) => quotesPartOf(secret.value, text)) || this.scan(text).length > 0) {
      hidden.add(text)
      return WITHHELD as T
    }
    if (Array.isArray(value)) return value.map((item) => this.withheld(item, hidden)) as T
    if (!isPlainObject(value)) return value
    const entries = Object.entries(value).map((entry) => entry.map((each) => this.withheld(each, hidden)))
    return Object.fromEntries(entries)
  }
}

/** A provider that refuses a key quotes its two ends, with stars between. A JSON parser quotes where it stopped. */
function quotesPartOf(secret: string, text: string): boolean {
  if (text.includes(`**${secret.slice(-4)}`)) return true
  if (!text.includes('is not valid JSON')) return false
  return Array.from({ length: secret.length - 3 }, (_, at) => secret.slice(at, at + 4)).some((run) =>
    text.includes(run),
  )
}

/** A value's own text. A list or an object has one only if it is all numbers, which may be the bytes of a secret. */
function textOf(value: unknown): string {
  if (!Array.isArray(value) && !isPlainObject(value)) return String(value ?? '')
  const members = Object.values(value)
  const isByte = (member: unknown) => typeof member !== 'object' && /^\d{1,3}$/.test(String(member))
  return members.every(isByte) ? members.join(',') : ''
}

function stringsOf(value: unknown, path: string): (readonly [string, string])[] {
  const whole = [path, textOf(value)] as const
  if (!Array.isArray(value) && !isPlainObject(value)) return [whole]
  const members = Object.entries(value).flatMap(([key, member]) => [
    [path, key] as const,
    ...stringsOf(member, Array.isArray(value) ? path : path ? `${path}.${key}` : key),
  ])
  return [whole, ...members]
}
