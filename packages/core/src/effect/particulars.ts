// What a comparison of two runs takes of an effect: every field but those that are declared volatile.
import type { BaseEffect, Effect, Fields } from '../effects.ts'
import { specOf } from '../kinds/index.ts'
import { withoutStamps } from './stamps.ts'

/** For every kind. A comparison has the kind, the action and the outcome apart from the fields. */
const VOLATILE: readonly (keyof BaseEffect | 'kind')[] = [
  'id',
  'sandbox',
  'seq',
  'at',
  'step',
  'kind',
  'action',
  'outcome',
  'fault',
  'replayOf',
  'sentWith',
  'wouldHave',
  'warnings',
  'unread',
]

/** Headers that the transport or an SDK sets, or that restate a field. */
const PLUMBING =
  /^(?:host|connection|keep-alive|te|expect|via|cookie|date|received|return-path|message-id|mime-version|from|to|cc|bcc|reply-to|subject|x-mailer|baggage|b3|(?:content|accept|transfer|sec|proxy|x-forwarded|x-b3|x-datadog|x-stainless|(?:x-)?(?:stripe|amz|amzn|twilio))(?:-.*)?)$/
/** Headers that are made anew for each request. */
const PER_REQUEST =
  /user-agent|digest|timestamp|nonce|trace|idempotency|delivery|-time$|(?:request|correlation|span|event|webhook|svix)-id$/
/** Headers whose values differ between runs, but which must not go missing. */
const PROOF = /authorization|signature|hmac|token|api-?key/

function steadyHeaders(headers: Fields): [string, unknown][] {
  return Object.entries(headers)
    .filter(([name]) => PROOF.test(name) || !(PLUMBING.test(name) || PER_REQUEST.test(name)))
    .map(([name, value]) => [`headers.${name}`, PROOF.test(name) ? '(present)' : value])
}

export function particularsOf(effect: Effect): Record<string, unknown> {
  const { volatile, act, steadyParts } = specOf(effect.kind)
  const left = new Set<string>([...VOLATILE, ...volatile])
  const fields = Object.entries(effect)
    .filter(([name]) => !left.has(name))
    .flatMap(([name, value]) => (name === 'headers' ? steadyHeaders(effect.headers ?? {}) : [[name, value]]))
  const all = { ...Object.fromEntries(fields), ...act(effect), ...steadyParts?.(effect) }
  return withoutStamps(all, effect, { keepCounters: true }) as Record<string, unknown>
}
