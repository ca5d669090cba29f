// Gates on what each write must carry: an idempotency key, and an id for the audit trail.

import { quote, valueAt } from '@sinkbox/core'
import { type Effect, schedulingOf } from '@sinkbox/kinds'
import { type Compile, eachSelected, type Gate, scopeOf } from './gate.ts'
import type { ParsedPolicy } from './schema.ts'

/** What languages print for a value that is missing, and a placeholder that was never filled in. */
const BUG_TRACE =
  /undefined|Invalid Date|[-:_/]$|(?<![A-Za-z\d])(?:null|NULL|None|nil|NaN)(?![A-Za-z\d])|\[object \w+\]|[$#]?\{\{?\s*[A-Za-z_][\w.]*\s*\}|\{\}|%[sdv](?![\da-z])| at 0x/
const ONLY_SIGNS = /^[^\p{L}\p{N}]*$/u

const isBugTrace = (text: string) => BUG_TRACE.test(text) || ONLY_SIGNS.test(text)

/** A UUID, or Go's nanoseconds with six random characters. */
const RANDOM_KEY = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d{19}_[\w-]{6})$/i

function faultInKey(effect: Effect): string | false {
  const key = effect.idempotencyKey
  if (!key) return !('method' in effect && effect.method === 'DELETE') && 'has no idempotency key'
  if (key.startsWith('stripe-node-retry-'))
    return "has only the key that Stripe's SDK makes up, which a second call would not share"
  if (isBugTrace(key)) return `has the key ${quote(key)}, which looks like the trace of a bug`
  const isOtherSdk = /^Stripe\/v\d (?!Node)\S+Bindings/.test(String(effect.headers?.['user-agent']))
  return (
    isOtherSdk &&
    RANDOM_KEY.test(key) &&
    "has a key like those that Stripe's SDK makes up, which a second call would not share. If it is the program's own, give it a prefix"
  )
}

export function keysGate(setting: true | unknown[], compile: Compile): Gate {
  const takesKeys = (effect: Effect) =>
    effect.kind === 'record' ||
    effect.provider === 'stripe' ||
    (effect.provider === 'resend' && schedulingOf(effect)?.stage !== 'cancelled')
  const scope = { ...scopeOf(setting, 'idempotencyKeys', compile, takesKeys), meansTheAct: false }
  return { name: 'idempotencyKeys', breaches: (effects) => eachSelected(scope, effects, faultInKey) }
}

export function auditGate(setting: Exclude<ParsedPolicy['audit'], false | undefined>, compile: Compile): Gate {
  const { header = 'x-correlation-id', field = 'correlation_id', match } = setting === true ? {} : setting
  const scope = { ...scopeOf(match, 'audit.match', compile), meansTheAct: false }
  const places = [
    `headers.${header.toLowerCase()}`,
    ...['metadata', 'params.metadata', 'params', 'json', 'form'].map((part) => `${part}.${field}`),
  ]
  function faultOf(effect: Effect): string | undefined {
    const values = places.map((place) => valueAt(effect, place)).filter((value) => value !== undefined && value !== '')
    const ids = values.map((value) => (typeof value === 'boolean' ? 'null' : String(value)))
    if (ids.some((id) => !isBugTrace(id))) return undefined
    if (ids.length === 0) return `has no ${header} header and no ${field} field`
    return `has the id ${quote(String(values[0]))}, which looks like the trace of a bug`
  }
  return { name: 'audit', breaches: (effects) => eachSelected(scope, effects, faultOf) }
}
