import type { Effect } from '@sinkbox/kinds'

/** A UUID, or Go's nanoseconds with six random characters. */
const RANDOM_KEY = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d{19}_[\w-]{6})$/i

/** Stripe's SDKs add a key of their own to a call that has none. */
export function faultInKey(effect: Effect, key: string): string | undefined {
  if (key.startsWith('stripe-node-retry-')) {
    return "has only the key that Stripe's SDK makes up, which a second call would not share"
  }
  const isOtherSdk = /^Stripe\/v\d (?!Node)\S+Bindings/.test(String(effect.headers?.['user-agent']))
  if (!isOtherSdk || !RANDOM_KEY.test(key)) return undefined
  return "has a key like those that Stripe's SDK makes up, which a second call would not share. If it is the program's own, give it a prefix"
}
