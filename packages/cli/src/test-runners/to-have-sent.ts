import { type Box, type Count, type Matcher, SinkboxError, type WaitOptions } from '@sinkbox/client'
import { checkOptions } from '@sinkbox/client/internal'

export interface SentOptions extends WaitOptions {
  /** Exactly 1 unless given. It can't go with `.not`. */
  count?: Count
}

export interface SinkboxMatchers {
  /** Exactly one effect matches, and with `.not` none does: now, and again when the sandbox closes. */
  toHaveSent(matcher: Matcher, options?: SentOptions): Promise<void>
}

/** `.not` is an assertion of its own. The opposite of "exactly one" would pass for two, and for a log with a hole. */
export async function toHaveSent(
  this: { isNot?: boolean },
  box: Box,
  matcher: Matcher,
  given: SentOptions = {},
): Promise<{ pass: boolean; message(): string }> {
  checkOptions(given)
  const { count, ...options } = given
  const negated = this.isNot === true
  if (typeof box?.expectCount !== 'function') throw new SinkboxError('toHaveSent needs a sandbox: expect(box).')
  if (negated && count !== undefined)
    throw new SinkboxError('.not.toHaveSent means none. For another bound, use toHaveSent with { count: { max } }.')
  try {
    await box.expectCount(matcher, negated ? 0 : (count ?? 1), options)
    return { pass: !negated, message: () => '' }
  } catch (error) {
    // By name, since a project may load both the ES module and the CommonJS build.
    const { name, message } = error as Error
    if (name !== 'SinkboxAssertionError') throw error
    return { pass: negated, message: () => message }
  }
}
