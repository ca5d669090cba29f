import { ExactNumber, isPlainObject } from '@sinkbox/core'
import { SinkboxError } from '../errors.ts'

/**
 * A matcher as plain JSON. What JSON would silently drop or blank is an error:
 * `email({ to: user.emial })` must not become a matcher for any mail at all.
 */
export function plainMatcher(value: unknown, path = 'matcher'): unknown {
  if (value === null || value instanceof ExactNumber || ['string', 'boolean', 'bigint'].includes(typeof value))
    return value
  if (Number.isFinite(value)) return value
  if (isRegExp(value)) return { matches: value.source, flags: value.flags.replace(/[gd]/g, '') }
  if (Array.isArray(value)) return Array.from(value, (item, position) => plainMatcher(item, `${path}[${position}]`))
  if (typeof value === 'function')
    throw new SinkboxError(
      `${path} is a function, which a matcher cannot hold. Call it, as in refund(), or give a value.`,
    )
  if (!isPlainObject(value)) {
    const found = typeof value === 'object' ? `a ${value.constructor.name}` : String(value)
    throw new SinkboxError(`${path} is ${found}, which a matcher cannot hold. Give a value, or leave it out.`)
  }
  const entries = Object.entries(value).flatMap(([key, member]) => {
    const plain = plainMatcher(member, `${path}.${key}`)
    return key === 'matches' && isRegExp(member) ? Object.entries(plain as object) : [[key, plain]]
  })
  return Object.fromEntries(entries)
}

// Not `instanceof`: some test runners give tests a realm of their own.
function isRegExp(value: unknown): value is RegExp {
  return Object.prototype.toString.call(value) === '[object RegExp]'
}
