import { hmac } from '@noble/hashes/hmac.js'
import { sha1 } from '@noble/hashes/legacy.js'
import { sha256, sha512 } from '@noble/hashes/sha2.js'
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { type Fields, InputError, own, quote } from '@sinkbox/core'
import type { WebhookEffect } from '../types.ts'

export const HASHES = { sha1, sha256, sha512 }

export interface Settings {
  secret: string
  url?: string
  header?: string
  algorithm?: keyof typeof HASHES
  encoding?: 'hex' | 'base64'
  prefix?: string
}

/** Why a receiver would turn the request down. */
export class Unsigned extends Error {}

/** What a request claims, and what its signature should be. */
export interface Reading {
  header: string
  offered: string[]
  /** Several, where a receiver tries several spellings of what was signed. */
  expected(body: Uint8Array): string[]
  /** Unix seconds. */
  timestamp?: number
}

export interface Scheme {
  /** Its settings besides `secret`. */
  takes: string[]
  refusesFuture?: boolean
  /** Throws for a secret that can't be one of this scheme's. */
  checkSecret?(secret: string): void
  read(effect: WebhookEffect, settings: Settings): Reading
}

function sign(key: string | Uint8Array, parts: (string | Uint8Array)[], { algorithm, encoding }: Partial<Settings>) {
  const bytes = (part: string | Uint8Array) => (typeof part === 'string' ? utf8ToBytes(part) : part)
  const digest = hmac(HASHES[algorithm ?? 'sha256'], bytes(key), concatBytes(...parts.map(bytes)))
  return encoding === 'base64' ? btoa(String.fromCharCode(...digest)) : bytesToHex(digest)
}

function required(headers: Fields, name: string): string {
  const value = own(headers, name)
  if (Array.isArray(value)) throw new Unsigned(`the header ${name} was sent ${value.length} times`)
  if (!value) throw new Unsigned(`the header ${name} is missing`)
  return value
}

function seconds(text: string, place: string): number {
  if (/^[1-9]\d{0,15}$/.test(text)) return Number(text)
  throw new Unsigned(`${place} is ${quote(text)}, which is not a time in Unix seconds`)
}

function standardKey(secret: string): Uint8Array {
  return Uint8Array.from(atob(secret.replace(/^whsec_/, '')), (character) => character.charCodeAt(0))
}

function checkStandardSecret(secret: string): void {
  if (/^wh[sp]k_/.test(secret)) throw new InputError('That is an Ed25519 key. Sinkbox checks HMAC secrets only.')
  try {
    if (standardKey(secret).length > 0) return
  } catch {}
  throw new InputError('The secret of this scheme is base64, with or without "whsec_" before it.')
}

function standard(family: (headers: Fields) => string): Scheme {
  return {
    takes: ['toleranceSeconds'],
    refusesFuture: true,
    checkSecret: checkStandardSecret,
    read({ headers }, { secret }) {
      const lead = family(headers)
      const [signatures = '', id, time = ''] = ['signature', 'id', 'timestamp'].map((name) =>
        required(headers, `${lead}-${name}`),
      )
      return {
        header: `${lead}-signature`,
        offered: signatures.split(' '),
        expected: (body) => [`v1,${sign(standardKey(secret), [`${id}.${time}.`, body], { encoding: 'base64' })}`],
        timestamp: seconds(time, `${lead}-timestamp`),
      }
    },
  }
}

function plain({ headers }: WebhookEffect, settings: Settings): Reading {
  const { header = '', prefix = '', secret } = settings
  return {
    header,
    offered: [required(headers, header.toLowerCase())],
    expected: (body) => [prefix + sign(secret, [body], settings)],
  }
}

function twilio({ headers, form, size, url: called }: WebhookEffect, { secret, url = called }: Settings): Reading {
  const header = 'x-twilio-signature'
  const offered = [required(headers, header)]
  const algorithm = String(headers['x-twilio-webhooks-signature-settings']).includes('HMAC_SHA256') ? 'sha256' : 'sha1'
  const bodyHash = /[?&]bodySHA256=(\w+)/.exec(url)?.[1]
  if (!form && !bodyHash && size > 0)
    throw new Unsigned('the body is no form, and the URL has no bodySHA256 to cover it')
  const pairs = Object.entries(bodyHash ? {} : (form ?? {}))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, values]) => [...new Set([values].flat())].sort().map((value) => name + value))
  return {
    header,
    offered,
    expected(body) {
      if (bodyHash && bodyHash !== bytesToHex(sha256(body)))
        throw new Unsigned('bodySHA256 is not the hash of the body')
      const spellings = [url, url.replace(/(?<=^\w+:\/\/[^/]+):\d+(?=\/|$)/, '')]
      return spellings.map((each) => sign(secret, [each, pairs.join('')], { algorithm, encoding: 'base64' }))
    },
  }
}

export const SCHEMES: Record<string, Scheme> = {
  standard: standard(() => 'webhook'),
  svix: standard((headers) => ('webhook-signature' in headers && !('svix-signature' in headers) ? 'webhook' : 'svix')),
  stripe: {
    takes: ['toleranceSeconds'],
    read({ headers }, { secret }) {
      const items = required(headers, 'stripe-signature').split(',')
      const time = items.findLast((item) => item.startsWith('t='))?.slice(2) ?? ''
      return {
        header: 'stripe-signature',
        offered: items,
        expected: (body) => [`v1=${sign(secret, [`${time}.`, body], {})}`],
        timestamp: seconds(time, 'the t of stripe-signature'),
      }
    },
  },
  github: {
    takes: [],
    read: (effect, { secret }) => plain(effect, { secret, header: 'x-hub-signature-256', prefix: 'sha256=' }),
  },
  slack: {
    takes: ['toleranceSeconds'],
    read({ headers }, { secret }) {
      const offered = [required(headers, 'x-slack-signature')]
      const time = required(headers, 'x-slack-request-timestamp')
      return {
        header: 'x-slack-signature',
        offered,
        expected: (body) => [`v0=${sign(secret, [`v0:${time}:`, body], {})}`],
        timestamp: seconds(time, 'x-slack-request-timestamp'),
      }
    },
  },
  shopify: {
    takes: [],
    read(effect, { secret }) {
      const header = `${'shopify-hmac-sha256' in effect.headers ? '' : 'x-'}shopify-hmac-sha256`
      return plain(effect, { secret, header, encoding: 'base64' })
    },
  },
  twilio: { takes: ['url'], read: twilio },
  hmac: { takes: ['header', 'algorithm', 'encoding', 'prefix'], read: plain },
}
