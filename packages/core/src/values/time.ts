import { InputError } from '../input/input-error.ts'
import { showJson } from './json.ts'

export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** Milliseconds, or text such as `'90s'`, `'24h'` or `'1d 12h'`. */
export type Duration = number | string

const UNITS: [RegExp, number][] = [
  [/^(?:ms|milliseconds?)$/, 1],
  [/^(?:s|secs?|seconds?)$/, SECOND],
  [/^(?:m|mins?|minutes?)$/, MINUTE],
  [/^(?:h|hrs?|hours?)$/, HOUR],
  [/^(?:d|days?)$/, DAY],
  [/^(?:w|weeks?)$/, 7 * DAY],
]
const PART = /(\d+(?:\.\d+)?) ?([a-z]+) ?/gy
const LONGEST = 100 * 365 * DAY

export function parseDuration(input: unknown): number {
  const milliseconds = typeof input === 'string' ? sumOfParts(input.trim()) : input
  if (typeof milliseconds === 'number' && milliseconds >= 0 && milliseconds <= LONGEST) return Math.round(milliseconds)
  throw new InputError(
    `${showJson(input)} is not a duration. Write it like "500ms", "10m", "24h" or "7d", or give milliseconds.`,
  )
}

function sumOfParts(text: string): number {
  const parts = [...text.matchAll(PART)]
  if (parts.length === 0 || parts.map(([whole]) => whole).join('') !== text) return Number.NaN
  const sizeOf = (unit = '') => UNITS.find(([names]) => names.test(unit))?.[1] ?? Number.NaN
  return parts.reduce((sum, [, count, unit]) => sum + Number(count) * sizeOf(unit), 0)
}
