/** Estimated bytes. */
export interface Weight {
  /** In JavaScript's heap, which ends the process when it is full. */
  heap: number
  /** In buffers and temporary files. */
  bulk: number
}

// Roughly what V8 takes for each thing, in bytes, with its slot in whatever holds it.
const SCALAR = 16
const STRING = 24
const CONTAINER = 64
/** Objects of one shape share their keys, so a short one that is common costs nothing. */
const SHORT_KEY = 32
/** V8 makes a hidden class for each key that it has not met. The first so many of a value are taken to be common ones. */
const NEW_KEY = 200
const COMMON_KEYS = 100
/** One such character makes V8 take two bytes for each. */
const WIDE = /[\u0100-\uffff]/

/** An estimate of the heap that plain data takes. What it holds twice counts twice. */
export function sizeOf(value: unknown, keys = new Set<string>()): number {
  if (typeof value === 'string') return STRING + value.length * (WIDE.test(value) ? 2 : 1)
  if (typeof value !== 'object' || value === null) return SCALAR
  let size = CONTAINER
  if (Array.isArray(value)) for (const item of value) size += sizeOf(item, keys)
  else {
    for (const key in value) {
      const isNew = keys.size < keys.add(key).size && keys.size > COMMON_KEYS
      size +=
        (isNew ? NEW_KEY : 0) +
        (isNew || key.length > SHORT_KEY ? key.length : 0) +
        sizeOf((value as Record<string, unknown>)[key], keys)
    }
  }
  return size
}
