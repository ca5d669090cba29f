// The ways in which a program may have encoded a secret, and how to undo them in any order.
// Every text here has one character for each byte, as `atob` gives them.
import { hexToBytes } from '@noble/hashes/utils.js'
import { own } from '@sinkbox/core'

/** Each layer more doubles the time for a text that is full of escapes. */
const MOST_LAYERS = 3

/** No secret is shorter, and no encoding shrinks one. */
const FEWEST_BYTES = 8

export function asBytes(text: string | Uint8Array): string {
  if (typeof text === 'string' && !/[^\0-\x7f]/.test(text)) return text
  const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text
  const pieces: string[] = []
  for (let at = 0; at < bytes.length; at += 8192) {
    pieces.push(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + 8192)))
  }
  return pieces.join('')
}

/** Finds the runs of `least` or more of some characters. Written as `{8,}`, it would overflow on a long run. */
function runsOf(characters: string, least: number): (text: string) => string[] {
  const pattern = new RegExp(`[${characters}]{${least}}[${characters}]*`, 'gi')
  return (text) => text.match(pattern) ?? []
}

const base64Runs = runsOf('\\w+/\\-', Math.ceil((FEWEST_BYTES * 4) / 3))
const hexRuns = runsOf('\\da-f :', FEWEST_BYTES * 2)
const numberRuns = runsOf('\\d,\\s', FEWEST_BYTES * 2)

const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' }
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

const byteOf = (hex: string) => String.fromCharCode(Number.parseInt(hex, 16))
const unwrapped = (text: string) => text.replace(/\r?\n/g, '')

/** Undoes one layer of JSON's escapes and of HTML's. */
function fromEscapes(text: string): string[] {
  const escapes = /((?:\\u[\da-f]{4}){1,2})|\\(.)|&(\w+);|&#(x[\da-f]{1,4}|\d{1,4});/gi
  const decoded = text.replace(escapes, (all, units, letter, name, code) => {
    if (units) return asBytes(JSON.parse(`"${units.toLowerCase()}"`))
    if (code) return asBytes(String.fromCharCode(Number(`0${code}`)))
    return letter ? (ESCAPES[letter] ?? letter) : (own(ENTITIES, name) ?? all)
  })
  return [decoded]
}

function fromUrlEncoding(text: string): string[] {
  return [text.replace(/%([\da-f]{2})/gi, (_all, hex) => byteOf(hex))]
}

function fromQuotedPrintable(text: string): string[] {
  return [text.replace(/=([\dA-F]{2})|=\r?\n/g, (_all, hex) => (hex ? byteOf(hex) : ''))]
}

/** A mail header may split a text over several encoded words. */
function fromEncodedWords(text: string): string[] {
  return [
    text.replace(/=\?[\w*-]{1,40}\?([bq])\?([^?\s]*)\?=(?:\s+(?==\?))?/gi, (_all, way, word) => {
      if (way.toLowerCase() === 'q')
        return word.replaceAll('_', ' ').replace(/=([\da-f]{2})/gi, (_: string, hex: string) => byteOf(hex))
      const digits = word.replace(/[^a-z\d+/]/gi, '')
      return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits)
    }),
  ]
}

function fromMarkup(text: string): string[] {
  return [text.replace(/<[^<>]*>/g, '')]
}

/** Without its zero bytes, ASCII in UTF-16 is ASCII again, whatever the byte order and wherever it starts. */
function fromUtf16(text: string): string[] {
  return [text.replaceAll('\0', '')]
}

/** All runs are decoded at once, with bytes of 0xFF between them, and from each place at which a byte could start. */
function fromBase64(text: string): string[] {
  const digits = base64Runs(unwrapped(text)).join('////').replaceAll('-', '+').replaceAll('_', '/')
  if (digits === '') return []
  return [0, 1, 2, 3].map((skip) => {
    const length = Math.ceil((digits.length - skip) / 4) * 4
    return atob(digits.slice(skip).padEnd(length, '/'))
  })
}

/** As for base64. Spaces or colons may stand between the bytes, as when Node prints a Buffer. */
function fromHex(text: string): string[] {
  const digits = hexRuns(unwrapped(text)).join('ffff').replace(/[ :]/g, '')
  return [0, 1].map((skip) => {
    const length = Math.ceil((digits.length - skip) / 2) * 2
    return asBytes(hexToBytes(digits.slice(skip).padEnd(length, 'f')))
  })
}

/** JSON has a Buffer as `[115,107,…]`, and a Uint8Array as `{"0":115,"1":107,…}`. */
function fromByteValues(text: string): string[] {
  const lists = numberRuns(text.replace(/"\d+":/g, ''))
  const numbers = lists.join(',255,').match(/\d+/g) ?? []
  return [asBytes(new Uint8Array(numbers.map(Number)))]
}

const DECODERS: Record<string, (text: string) => string[]> = {
  escaped: fromEscapes,
  'URL-encoded': fromUrlEncoding,
  'in quoted-printable': fromQuotedPrintable,
  'in encoded words': fromEncodedWords,
  'split by tags': fromMarkup,
  'in UTF-16': fromUtf16,
  'in hex': fromHex,
  'in base64': fromBase64,
  'as byte values': fromByteValues,
}

export interface Reading {
  text: string
  /** What was undone to get it, from the innermost encoding outward. */
  encodings: string[]
}

/**
 * Makes a function that gives some bytes as they are, and then under each series of decodings, the shortest first.
 * `sought` has the bytes that matter besides those of ASCII text.
 */
export function decoderFor(sought: string): (bytes: string) => Generator<Reading> {
  const soughtBytes = [...new Set(sought)].map((byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`)
  const textRuns = runsOf(`\\0\\t\\n\\r -~${soughtBytes.join('')}`, FEWEST_BYTES)

  return function* (bytes) {
    const queue: Reading[] = [{ text: bytes, encodings: [] }]
    const seen = new Set([bytes, ''])
    // The loop also reaches what it adds to the queue.
    for (const reading of queue) {
      yield reading
      if (reading.encodings.length === MOST_LAYERS) continue
      // A wrong decoding gives noise, which has next to no runs of text. Dropping the rest keeps the search small.
      const legible = textRuns(reading.text).join('\xff')
      if (legible === '') continue
      for (const [encoding, decode] of Object.entries(DECODERS)) {
        for (const text of decode(legible)) {
          if (text === legible || seen.has(text)) continue
          seen.add(text)
          queue.push({ text, encodings: [encoding, ...reading.encodings] })
        }
      }
    }
  }
}
