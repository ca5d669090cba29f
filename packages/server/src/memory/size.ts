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
const KEY = 16

/** An estimate of the heap that plain data takes. What it holds twice counts twice. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string') return STRING + value.length
  if (typeof value !== 'object' || value === null) return SCALAR
  let size = CONTAINER
  if (Array.isArray(value)) for (const item of value) size += sizeOf(item)
  else for (const key in value) size += KEY + key.length + sizeOf((value as Record<string, unknown>)[key])
  return size
}
