// Turns what an effect holds into conditions that an equal run would meet too.
import { escapeRegExp, isPlainObject } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'
import { withoutStamps } from '../acts/stamps.ts'

/** Puts `gap` in the place of each part of a text that differs from run to run. */
export type Blank = (text: string, gap: string) => string

/** A noncharacter, which no sender has a reason to use. */
const GAP = '\uffff'
/** Of a longer text, only the start is matched. */
const LONGEST_TEXT = 300
const MOST_DEPTH = 20

/** The value itself, a pattern for it, or nothing if no part of it is steady. */
export function steadyCondition(value: unknown, effect: Effect, blank: Blank): unknown {
  const codes = ('codes' in effect && effect.codes) || []

  function ofText(text: string): unknown {
    const known = codes.reduce((left, code) => left.replaceAll(code, GAP), text.replace(/<time>|<stamp>/g, GAP))
    const whole = blank(known, GAP)
    const marked = whole.length > LONGEST_TEXT ? whole.slice(0, LONGEST_TEXT).replace(/.$/su, GAP) : whole
    if (!marked.includes(GAP)) return text
    if (!/[\p{L}\p{N}]/u.test(marked)) return undefined
    const pattern = marked
      .split(/\uffff+/)
      .map(escapeRegExp)
      .join('.+')
    return { matches: `^${pattern}$`, ...(/[\n\r\u2028\u2029]/.test(text) && { flags: 's' }) }
  }

  function of(each: unknown, depth: number): unknown {
    if (typeof each === 'string') return ofText(each)
    if (depth > MOST_DEPTH) return undefined
    if (Array.isArray(each)) return each.map((item) => of(item, depth + 1) ?? (item === null ? null : { exists: true }))
    if (!isPlainObject(each)) return each
    const members = Object.entries(each).map(([key, member]) => [key, of(member, depth + 1)] as const)
    return Object.fromEntries(members.filter(([key, member]) => member !== undefined && blank(key, GAP) === key))
  }
  return of(withoutStamps(value, effect, { keepCounters: true }), 0)
}
