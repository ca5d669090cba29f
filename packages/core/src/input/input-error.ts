import { printable } from '../text/text.ts'

/** Something that the caller got wrong. The message names the cause and is safe to show. */
export class InputError extends Error {
  override name = 'InputError'
}

/** Prefixes an input error with the place that it is about. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${printable(place)}: ${error.message}`) : error
  }
}
