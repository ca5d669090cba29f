// Gates on what each write must carry: an idempotency key, and an id for the audit trail.

import { quote, valueAt } from '@sinkbox/core'
import { type Effect, type Provider, providerOf } from '@sinkbox/kinds'
import { type Compile, eachSelected, type Gate, scopeOf } from './gate.ts'
import type { ParsedPolicy } from './schema.ts'

/** What languages print for a value that is missing, and a placeholder that was never filled in. */
const BUG_TRACE =
  /undefined|Invalid Date|[-:_/]$|(?<![A-Za-z\d])(?:null|NULL|None|nil|NaN)(?![A-Za-z\d])|\[object \w+\]|[$#]?\{\{?\s*[A-Za-z_][\w.]*\s*\}|\{\}|%[sdv](?![\da-z])| at 0x/
const ONLY_SIGNS = /^[^\p{L}\p{N}]*$/u

const isBugTrace = (text: string) => BUG_TRACE.test(text) || ONLY_SIGNS.test(text)

function faultInKey(effect: Effect, provider: Provider | undefined): string | undefined {
  const key = effect.idempotencyKey
  if (!key) return 'method' in effect && effect.method === 'DELETE' ? undefined : 'has no idempotency key'
  if (isBugTrace(key)) return `has the key ${quote(key)}, which looks like the trace of a bug`
  return provider?.faultInKey?.(effect, key)
}

export function keysGate(setting: true | unknown[], compile: Compile, providers: readonly Provider[]): Gate {
  const takesKeys = (effect: Effect) => providerOf(providers, effect)?.takesIdempotencyKey?.(effect) ?? false
  const scope = { ...scopeOf(setting, 'idempotencyKeys', compile, takesKeys), meansTheAct: false }
  return {
    name: 'idempotencyKeys',
    breaches: (effects) => eachSelected(scope, effects, (effect) => faultInKey(effect, providerOf(providers, effect))),
  }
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
