// Each mirror is compiled once, however many sandboxes have it.
import { gunzipSync } from 'node:zlib'
import { InputError, parseJson, stringifyJson } from '@sinkbox/core'
import { Mirror } from './mirror.ts'

const MOST_KEPT = 32
const MOST_BYTES = 32 * 1024 * 1024

/** By source, with the one that was used last at the end. */
const compiled = new Map<string, Mirror>()

/** A mirror as one text, which is cheap to keep and to look up. The SDK sends a large one as `{ packed }`. */
export function sourceOf(given: Record<string, unknown>): string {
  if (!('packed' in given)) return stringifyJson(given)
  if (typeof given.packed === 'string' && Object.keys(given).length === 1) return given.packed
  throw new InputError('A packed mirror has nothing else.')
}

export const givenAs = (source: string) => (source.startsWith('{') ? parseJson(source) : { packed: source })

function unpacked(source: string): unknown {
  try {
    const text = source.startsWith('{')
      ? source
      : gunzipSync(Buffer.from(source, 'base64'), { maxOutputLength: MOST_BYTES }).toString()
    return parseJson(text, 200)
  } catch (error) {
    throw new InputError(`The mirror is damaged, or over ${MOST_BYTES / 1024 ** 2} MB (${(error as Error).message}).`)
  }
}

export function mirrorFrom(source: string): Mirror {
  const mirror = compiled.get(source) ?? new Mirror(unpacked(source))
  compiled.delete(source)
  compiled.set(source, mirror)
  for (const oldest of compiled.keys()) if (compiled.size > MOST_KEPT) compiled.delete(oldest)
  return mirror
}
