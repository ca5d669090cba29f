import { getHeapStatistics } from 'node:v8'
import type { Refusal } from '@sinkbox/sink-kit'

/** The server sizes a request by its bytes, but base64 hides how many tags, links and numbers they hold. */
const MOST_COST = 0.25 * getHeapStatistics().heap_size_limit
/** Estimated bytes of heap for each of them. */
const COST = 200
const THINGS = /<[a-z]|:\/\/|\d[\d.,]*/gi

export const TOO_DENSE: Refusal = {
  cause: 'too-large',
  message:
    'This mail has more tags, links and numbers than Sinkbox has the memory to read. Raise --max-old-space-size in NODE_OPTIONS.',
}

export function isTooDense(texts: readonly string[]): boolean {
  if (COST * texts.reduce((sum, { length }) => sum + length, 0) < MOST_COST) return false
  let cost = 0
  for (const text of texts) {
    for (const _thing of text.matchAll(THINGS)) {
      cost += COST
      if (cost > MOST_COST) return true
    }
  }
  return false
}
