// What a comparison of two runs takes of an effect: every field but those that are declared volatile.

import type { BaseEffect } from '@sinkbox/core'
import { type Effect, specOf, steadyHeaders } from '@sinkbox/kinds'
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

export function particularsOf(effect: Effect): Record<string, unknown> {
  const { volatile, act, steadyParts } = specOf(effect.kind)
  const left = new Set<string>([...VOLATILE, ...volatile])
  const fields = Object.entries(effect)
    .filter(([name]) => !left.has(name))
    .flatMap(([name, value]) => (name === 'headers' ? steadyHeaders(effect.headers ?? {}) : [[name, value]]))
  const all = { ...Object.fromEntries(fields), ...act(effect), ...steadyParts?.(effect) }
  return withoutStamps(all, effect, { keepCounters: true }) as Record<string, unknown>
}
