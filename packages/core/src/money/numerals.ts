import { beyondAscii, withoutInvisible } from '../text/text.ts'

/** Stands for every kind of no-break space between digits, which always groups thousands. */
export const GROUP_SPACE = '\u202f'

const DIGIT = /\p{Nd}/u
const PLAIN_FORMS: Record<string, string> = { '٫': '.', '٬': ',', '’': "'", '−': '-' }

/** Rewrites every script's digits and separators in ASCII, keeping tabs (table cells) and line breaks. */
export function withPlainNumerals(text: string): string {
  const plain = beyondAscii(withoutTyping(text), (run) =>
    withoutInvisible(run)
      .replace(/[\uff01-\uff5e\uffe0-\uffe6]/g, (wide) => wide.normalize('NFKC'))
      .replace(/[٫٬’−]/g, (character) => PLAIN_FORMS[character] ?? character)
      .replace(/[^\P{Nd}0-9]/gu, asciiDigit),
  )
  return plain.replace(/[^\S \t\n]/g, (_space, at: number) =>
    /^\d.\d{3}(?!\d)/s.test(plain.slice(Math.max(at - 1, 0), at + 5)) ? GROUP_SPACE : ' ',
  )
}

/** Markdown's bold may stand between a number and its currency, and code groups digits with underscores. */
function withoutTyping(text: string): string {
  return text.replace(/\r|(?<!\*)\*\*(?!\*)/g, '').replace(/_(?=\d{3}(?!\d))(?<=\p{Sc}[\d_]{1,20}_)/gu, ',')
}

/** Unicode keeps each script's digits in a row, from zero to nine. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0
  let zero = point
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--
  return String((point - zero) % 10)
}

const WHOLE = /^(?:\d+|[1-9]\d{0,2}([.,' \u202f])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d{2})+,\d{3})$/

/**
 * Splits `1.234,50` or `1,23,456.00` into its whole and fractional digits.
 * A lone separator before three digits groups thousands, except in a currency with three decimals.
 */
export function readNumeral(numeral: string, decimals: number): { whole: string; fraction: string } | undefined {
  const [, head, point, tail] = /^(.*)([.,])(\d+)$/.exec(numeral) ?? []
  const split = head !== undefined && point !== undefined && tail !== undefined && !head.includes(point)
  const groups = split && tail.length === 3 && decimals !== 3 && WHOLE.test(numeral)
  const [whole, fraction] = split && !groups ? [head || '0', tail] : [numeral, '']
  return WHOLE.test(whole) ? { whole: whole.replace(/\D/g, ''), fraction } : undefined
}

/** A numeral times ten to the `power`, with no separator but its point. Undefined if it reads two ways, as `1,250` does. */
export function shifted(numeral: string, power: number): string | undefined {
  const read = readNumeral(numeral, 2)
  if (!read || (power > 0 && /^[1-9]\d{0,2}[.,]\d{3}$/.test(numeral))) return undefined
  const digits = '0'.repeat(Math.max(-power, 0)) + read.whole + read.fraction.padEnd(power, '0')
  const point = read.whole.length + Math.max(power, 0)
  const whole = String(BigInt(digits.slice(0, point)))
  const fraction = digits.slice(point)
  // Three decimals would be taken for a group of thousands.
  return fraction === '' ? whole : `${whole}.${fraction.padEnd(fraction.length === 3 ? 4 : 0, '0')}`
}

export function hasCents(numeral: string): boolean {
  return /[.,]\d\d$/.test(numeral)
}

/** `1.250` and `⁵⁰` make `1250.50`. Undefined unless the first is a whole number. */
export function withCents(numeral: string, cents: string): string | undefined {
  const read = readNumeral(numeral, 2)
  return read?.fraction === '' ? `${read.whole}.${cents.normalize('NFKC').padStart(2, '0')}` : undefined
}
