// What a code can look like.

const DIGITS = String.raw`\d{3,4}(?:[ -]\d{3,4}){1,3}|\d\d(?:[ -]\d\d){2,3}|\d(?:[ -]\d){3,9}|\d{4,10}`
const WITH_LETTERS = String.raw`(?<![A-Za-z\d][-.'])(?![Cc]ode-|[Pp]in-|otp-)(?:[A-Za-z\d]{3,5}(?:-[A-Za-z\d]{3,5}){1,4}|[A-Za-z\d]{4,12})(?![-.'][A-Za-z])`
const LETTER = String.raw`\p{Script=Latin}\p{Script=Cyrillic}`

/** Digits in groups, or any word. The first group is set for digits. */
export const CANDIDATE = new RegExp(
  String.raw`(?<![${LETTER}\d#\p{Sc}+/=_@]|\p{Sc} |\d[.,: -]|\d\) |[A-Z]{2}-)(?:(${DIGITS})|${WITH_LETTERS})(?![${LETTER}\d%/_@]| ?\p{Sc}|[.,:-]\d)`,
  'gu',
)

/** How much a candidate needs the words around it to say that it is a code. */
export type Shape =
  /** Being near a word such as "code" is enough. */
  | 'number'
  /** It must be called a code, or have a line to itself. */
  | 'random'
  /** A year or a phone number, unless it is called a code. */
  | 'familiar'
  /** It could be a word, so it counts only when it is called a code and nothing else is. */
  | 'wordlike'

export function shapeOfDigits(digits: string): Shape {
  if (/^(?:19|20)\d\d$|^(?:\d{3}[ -]?)?\d{3}[ -]\d{4}$|^\d{10}$/.test(digits)) return 'familiar'
  return /^(?:\d[ -]?){9,}$/.test(digits) ? 'random' : 'number'
}

/** What is said about a code, in place of the code. */
const REMARK =
  /(?:ed|ing)$|^(?:ready|valid|invalid|below|above|here|wrong|incorrect|active|inactive|sent|none|null|true|false|empty|unknown|secret|private|safe|secure|weak|strong|reset|copy|error|success|complete|important|urgent|required|x+|read-only|auto-\w+|self-\w+|long-term)$/i

/** Undefined for an ordinary word. */
export function shapeOfLetters(written: string): Shape | undefined {
  if (/\d/.test(written)) {
    const isMeasure = /^\d{1,3}(?:-?[a-z]{2,}|x\d+)$/.test(written)
    return /[A-Za-z]/.test(written) && !isMeasure ? 'random' : undefined
  }
  const isCapitals = /^[A-Z-]+$/.test(written)
  const groups = written.split('-')
  if (groups.length === 1 && !isCapitals) {
    // `Acme`, `GitHub` and `iPhone` are words, and `kPqzRt` is not.
    const isWord = /^(?:[A-Z]?[a-z]{2,}|[a-z]|[A-Z]{2,})(?:[A-Z][a-z]{2,}){0,3}[A-Z]{0,3}s?$/.test(written)
    return isWord && /[aeiouyA-Z]/.test(written) ? undefined : 'random'
  }
  if (REMARK.test(written)) return undefined
  const isUnsayable = groups.some((group) => !/[aeiouy]/i.test(group)) || /[^aeiouy-]{5}/i.test(written)
  // A short one may be an abbreviation, such as `HTML`.
  if (isUnsayable && written.length > 5) return 'random'
  const isEven = groups.every((group) => group.length === groups[0]?.length)
  return (isEven || groups.length > 3) && (isCapitals || written === written.toLowerCase()) ? 'wordlike' : undefined
}
