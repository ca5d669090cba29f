export const NORMAL_FONT_SIZE = 16

const PIXELS_IN = new Map(
  Object.entries({ '': 1, px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 37.8, mm: 3.78, rem: NORMAL_FONT_SIZE }),
)

/** A CSS length in pixels, or NaN for anything else. `em` is the size that relative units refer to. */
export function pixelsOf(length: string | undefined, em = NORMAL_FONT_SIZE): number {
  if (length === undefined) return Number.NaN
  const [, number, unit = ''] = /^([-+]?[\d.]+)([a-z%]*)$/.exec(length) ?? []
  const value = Number(number)
  if (value === 0) return 0
  if (unit === 'em') return value * em
  if (unit === '%') return (value * em) / 100
  return value * (PIXELS_IN.get(unit) ?? Number.NaN)
}
