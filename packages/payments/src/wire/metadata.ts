import { isPlainObject } from '@sinkbox/core'
import { ValidationError } from './errors.ts'
import { orEmpty, type Param } from './params.ts'

export type Metadata = Record<string, string>

const MAX_KEYS = 50
const MAX_KEY_LENGTH = 40
const MAX_VALUE_LENGTH = 500

const refusal = (message: string) => new ValidationError(message, { param: 'metadata' })

/** Null clears every key, and an empty value clears its own. */
export const metadata: Param<Metadata | null> = orEmpty((given) => {
  if (!isPlainObject(given)) throw refusal('Invalid object')
  for (const [key, value] of Object.entries(given)) {
    if (typeof value !== 'string') throw refusal(`Metadata values must be strings, but the value of ${key} is not.`)
    const keyLength = [...key].length
    const valueLength = [...value].length
    if (keyLength > MAX_KEY_LENGTH) {
      throw refusal(
        `Metadata keys can have up to ${MAX_KEY_LENGTH} characters, but you passed in a key that is ${keyLength} characters. Invalid key: ${key}`,
      )
    }
    if (valueLength > MAX_VALUE_LENGTH) {
      throw refusal(
        `Metadata values can have up to ${MAX_VALUE_LENGTH} characters, but you passed in a value that is ${valueLength} characters. Invalid value: ${value}`,
      )
    }
  }
  return given as Metadata
})

export function mergeMetadata(current: Metadata | null, change: Metadata | null | undefined): Metadata {
  const entries = Object.entries(change === null ? {} : { ...current, ...change }).filter(([, value]) => value !== '')
  if (entries.length <= MAX_KEYS) return Object.fromEntries(entries)
  throw refusal(`Metadata can have up to ${MAX_KEYS} keys, but you've provided ${entries.length}.`)
}
