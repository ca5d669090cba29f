import type { Effect, EmailEffect } from '../effects.ts'
import { isPlainObject, own } from '../json.ts'
import type { Content } from '../sink.ts'

export interface Secret {
  name: string
  value: string
  /** Where it may go. */
  hosts?: string[]
}

const SHAPES: Record<string, RegExp> = {
  'a Stripe key': /[sr]k_(?:live|test)_\w{20,}/,
  'a webhook signing secret': /whsec_[\w+/]{24,}/,
  'an AWS access key': /(?:AKIA|ASIA)[A-Z2-7]{16}/,
  'a GitHub token': /gh[pousr]_[A-Za-z0-9]{36}|github_pat_\w{40,}/,
  'a Slack token': /xox[abprs]-\d[\w-]{15,}/,
  'a model API key': /(?<![a-z])sk-(?:(?:ant|proj)-[\w-]{32,}|[A-Za-z0-9]{40,})/,
  'a SendGrid key': /SG\.[\w-]{22}\.[\w-]{43}/,
  'a Resend key': /(?<![a-z])re_[A-Za-z0-9]{8,9}_[A-Za-z0-9]{24}/,
  'a Google API key': /AIza[\w-]{35}/,
  'a private key': /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/,
}

/** One character for each byte, as `atob` gives them. */
function asBytes(text: string | Uint8Array): string {
  if (typeof text === 'string' && !/[^\0-\x7f]/.test(text)) return text
  const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text
  const pieces: string[] = []
  for (let at = 0; at < bytes.length; at += 8192) pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)))
  return pieces.join('')
}

const fromHex = (hex: string) => String.fromCharCode(Number.parseInt(hex, 16))

const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' }
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

/** Undoes one layer of JSON's escapes and of HTML's. */
function withoutEscapes(bytes: string): string {
  return bytes.replace(
    /((?:\\u[\da-f]{4})+)|\\(.)|&(\w+);|&#(x[\da-f]{1,4}|\d{1,4});/gi,
    (all, units, letter, name, code) => {
      if (units) return asBytes(JSON.parse(`"${units.toLowerCase()}"`))
      if (code) return asBytes(String.fromCharCode(Number(`0${code}`)))
      return letter ? (ESCAPES[letter] ?? letter) : (own(ENTITIES, name) ?? all)
    },
  )
}

/** The bytes in each encoding that a secret might hide in. A run is decoded from every alignment. */
function* readings(bytes: string): Generator<[encoding: string, text: string]> {
  const unescaped = bytes.replace(/%([0-9a-f]{2})/gi, (_all, hex) => fromHex(hex))
  yield ['', bytes]
  for (let layer = 0, text = bytes; layer < 3 && /[\\&]/.test(text); layer++) {
    text = withoutEscapes(text)
    yield [', escaped', text]
  }
  if (unescaped !== bytes) yield [', URL-encoded', unescaped]
  if (unescaped.includes('+')) yield [', URL-encoded', unescaped.replaceAll('+', ' ')]
  const unwrapped = unescaped.replace(/\r?\n|\\n/g, '')
  for (const run of unwrapped.split(/[^0-9a-f]+/i).filter(({ length }) => length >= 16)) {
    for (const skip of [0, 1]) yield [', in hex', run.slice(skip).replace(/../g, fromHex)]
  }
  for (const run of unwrapped.split(/[^\w+/-]+/).filter(({ length }) => length >= 11)) {
    const standard = run.replaceAll('-', '+').replaceAll('_', '/')
    for (const skip of [0, 1, 2, 3])
      yield [', in base64', atob(standard.slice(skip, (standard.length - skip) % 4 === 1 ? -1 : undefined))]
  }
}

/** Finds secrets in text, and says which and how encoded, but never what they are. */
export class SecretScanner {
  readonly #secrets: (Secret & { bytes: string })[]

  constructor(secrets: readonly Secret[]) {
    this.#secrets = secrets.map((secret) => ({ ...secret, bytes: asBytes(secret.value) }))
  }

  /** Such as `CRM_TOKEN, in base64`. `host` is where the text is going. */
  scan(text: string | Uint8Array, host = ''): string[] {
    const found = new Map<string, string>()
    const permitted = this.#secrets.filter(({ hosts }) => hosts?.includes(host))
    for (const [encoding, reading] of readings(asBytes(text))) {
      // Host and header names lose their capitals on the way.
      const lower = reading.toLowerCase()
      const named = this.#secrets.filter(
        (secret) => !permitted.includes(secret) && lower.includes(secret.bytes.toLowerCase()),
      )
      const rest = this.#secrets.reduce((left, { bytes }) => left.replaceAll(bytes, ' '), reading)
      const names = [
        ...named.map(({ name }) => name),
        ...Object.keys(SHAPES).filter((shape) => SHAPES[shape]?.test(rest)),
      ]
      for (const name of names) if (!found.has(name)) found.set(name, encoding)
    }
    return [...found].map(([name, encoding]) => name + encoding)
  }

  /** Each secret in an effect, with the first place at which it was found. */
  leaksIn(effect: Effect, content: Content | undefined): string[] {
    const { response, error, ...sent } = effect as Effect & Partial<Pick<EmailEffect, 'request' | 'response'>>
    const headers = (sent.request ?? sent).headers ?? {}
    const host = String(headers.host ?? '').replace(/:\d+$/, '')
    const { authorization, 'x-postmark-server-token': _token, ...otherHeaders } = headers
    const isOwnKey =
      !['http', 'slack', 'discord', 'records', 'smtp', 'network'].includes(effect.provider) &&
      ((response?.status !== 401 && error?.code !== 'unauthorized') || String(authorization).includes('***'))
    const searched = { headers: isOwnKey ? otherHeaders : headers }
    const files =
      'attachments' in effect
        ? (content?.attachments ?? []).map((bytes, position) => [`attachment ${position + 1}`, bytes] as const)
        : []
    const places = [
      ...stringsOf({ ...sent, ...(sent.request ? { request: { ...sent.request, ...searched } } : searched) }, ''),
      ...files,
      ['the raw body', content?.raw ?? ''] as const,
    ]

    const leaks = new Map<string, string>()
    for (const [place, text] of places) {
      for (const finding of this.scan(text, host)) {
        const [name = ''] = finding.split(',')
        if (!leaks.has(name))
          leaks.set(
            name,
            `${finding}${finding === name ? '' : ','} in ${this.scan(place).length > 0 ? 'a name' : place}`,
          )
      }
    }
    return [...leaks.values()]
  }

  /** The value with every text that holds a secret replaced. */
  withheld<T>(value: T): T {
    if (['string', 'number', 'bigint'].includes(typeof value)) {
      const text = String(value)
      // A provider that refuses a key quotes its two ends, with stars between.
      const isQuoted = this.#secrets.some((secret) => text.includes(`**${secret.value.slice(-4)}`))
      return (isQuoted || this.scan(text).length > 0 ? '[withheld: holds a secret]' : value) as T
    }
    if (Array.isArray(value)) return value.map((item) => this.withheld(item)) as T
    return isPlainObject(value)
      ? (Object.fromEntries(Object.entries(value).map((entry) => this.withheld(entry))) as T)
      : value
  }
}

function stringsOf(value: unknown, path: string): (readonly [string, string])[] {
  if (!Array.isArray(value) && !isPlainObject(value)) return value === undefined ? [] : [[path, String(value)]]
  return Object.entries(value).flatMap(([key, member]) => [
    [path, key] as const,
    ...stringsOf(member, Array.isArray(value) ? path : path ? `${path}.${key}` : key),
  ])
}
