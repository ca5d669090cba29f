import type { Verdict } from '@sinkbox/judge'

/** An assertion about a sandbox's effects failed. */
export class SinkboxAssertionError extends Error {
  override name = 'SinkboxAssertionError'
}

/** The request was wrong, or the server could not be reached. No assertion was judged. */
export class SinkboxError extends Error {
  override name = 'SinkboxError'
}

/** The frames above `entry`. Taken before any await, they start at the line that called it. */
export function callerOf(entry: (...args: never[]) => unknown): string {
  const holder: { stack?: string } = {}
  Error.captureStackTrace(holder, entry)
  return holder.stack?.replace(/^.*\n?/, '') ?? ''
}

export function pointedAt<E>(caller: string, error: E): E {
  if (error instanceof SinkboxAssertionError || error instanceof SinkboxError) {
    error.stack = `${error.name}: ${error.message}\n${caller}`
  }
  return error
}

/** Apart from the errors, so that a test runner doesn't print them. */
const verdicts = new WeakMap<object, Verdict>()

export function failureOf(verdict: Verdict, message: string): SinkboxAssertionError {
  const error = new SinkboxAssertionError(message)
  verdicts.set(error, verdict)
  return error
}

/** The verdict behind a failure, so that nothing has to read its message. */
export function verdictOf(error: unknown): Verdict | undefined {
  return error instanceof SinkboxAssertionError ? verdicts.get(error) : undefined
}
