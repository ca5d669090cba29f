// A program stamps each try with the time, or with a number of its own. That makes it no other act.

import { HOUR, isPlainObject, MINUTE } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'

export const WRITTEN_TIME =
  /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?|\b\w{3}, \d\d? \w{3} \d{4} \d\d:\d\d:\d\d (?:GMT|[+-]\d{4})/g
/** Seconds, or down to nanoseconds. */
const UNIX_TIME = /(?<![\w.])([12]\d{9})(?:\d{3}){0,3}(?:\.\d+)?(?!\w)/g

/** Members that are about one try, whatever their values. */
const ABOUT_THE_TRY = /^(?:timestamp|ts|sent_?at|nonce|(?:request|delivery|trace|span)_?id)$/i
/** These tell one try from the next, but are the same in equal runs. */
const COUNTS_TRIES = /^(?:attempts?(?:_?(?:number|count|no))?|retry(?:_?count)?|retries)$/i

/** `value` with its stamps blanked: the members about one try, and the times from the hour before the effect came. */
export function withoutStamps(value: unknown, effect: Effect, { keepCounters = false } = {}): unknown {
  const arrivals = [effect.at, 'realAt' in effect ? effect.realAt : undefined].map((time) => Date.parse(time ?? ''))
  const isRecent = (time: number) => arrivals.some((arrival) => time > arrival - HOUR && time < arrival + MINUTE)
  // A time with no zone may be local, or UTC.
  const isRecentText = (time: string) => [time, `${time}Z`].some((each) => isRecent(Date.parse(each)))

  function blanked(each: unknown): unknown {
    if (Array.isArray(each)) return each.map(blanked)
    if (isPlainObject(each)) {
      const members = Object.entries(each).map(([key, member]) => [
        key,
        ABOUT_THE_TRY.test(key) || (!keepCounters && COUNTS_TRIES.test(key)) ? '<stamp>' : blanked(member),
      ])
      return Object.fromEntries(members)
    }
    if (each === undefined || each === null) return each
    const text = String(each)
    const plain = text
      .replace(WRITTEN_TIME, (time) => (isRecentText(time) ? '<time>' : time))
      .replace(UNIX_TIME, (time, seconds) => (isRecent(seconds * 1000) ? '<time>' : time))
    return plain === text ? each : plain
  }
  return blanked(value)
}
