// Text that looks like a pattern would be compared letter by letter, and never match. YAML has no other way to spell one.
import { InputError } from '../input/input-error.ts'
import { quote } from '../text/text.ts'

/** What a field's real values never look like. */
export interface Lookalikes {
  /** Anything between two slashes. Otherwise, only what has a regular expression's own signs is taken for one. */
  slashes?: boolean
  /** `*@example.test`, or `/orders/:id`. */
  wildcard?: RegExp
}

const BETWEEN_SLASHES = /^\/(.+)\/([gimsu]*)$/s
const PATTERN_SIGNS = /^\^|\$$|\\[.dswb/+]|\.[*+]|\[\w-\w|\w\|\w/

const asOperator = (source: string, flags = '') =>
  `{ matches: '${source}'${flags.replace('g', '') && `, flags: ${flags.replace('g', '')}`} }`

/** For a value, or a part of one, that will be compared as plain text. */
export function refuseLookalike(text: unknown, { slashes, wildcard }: Lookalikes = {}): void {
  if (typeof text !== 'string') return
  const literally = 'For this very text, use { equals: … }.'
  const [, source, flags] = BETWEEN_SLASHES.exec(text) ?? []
  if (source && (slashes || PATTERN_SIGNS.test(source) || (/^[^/]+$/.test(source) && flags === 'i'))) {
    throw new InputError(
      `${quote(text)} is plain text here, not a pattern. Write ${asOperator(source, flags)}. ${literally}`,
    )
  }
  const [, order] = /^([<>]=?) ?[\p{Sc}\d]\d[\d.,]*$/u.exec(text) ?? []
  if (order)
    throw new InputError(`${quote(text)} is plain text here, not a limit. Use "gt", "gte", "lt" or "lte". ${literally}`)
  const [sign] = wildcard?.exec(text) ?? []
  if (sign) {
    throw new InputError(
      `${quote(sign)} in ${quote(text)} is no wildcard. Use { contains: … } or { matches: … }. ${literally}`,
    )
  }
}

/** For the operand of `matches`, in which slashes at both ends, or what quoting left behind, would be looked for. */
export function refuseMiswritten(pattern: string, { slashes, wildcard }: Lookalikes = {}): void {
  if (pattern.includes('\b')) {
    throw new InputError('The pattern has a backspace, which is how "\\b" reads in double quotes. Use single ones.')
  }
  if (pattern.endsWith('\n')) {
    throw new InputError(
      'The pattern ends in a line break, as a YAML block does. Use "|-", or write \\n if you mean it.',
    )
  }
  if (slashes && wildcard && pattern.includes('\\\\')) {
    throw new InputError(
      'The pattern looks for a backslash, which no such value has. In single quotes, write "\\." once.',
    )
  }
  const [, source, flags] = BETWEEN_SLASHES.exec(pattern) ?? []
  if (source && (slashes || flags === 'i' || /^\^|\$$/.test(source))) {
    throw new InputError(`A pattern needs no slashes around it. Write ${asOperator(source, flags)}.`)
  }
}
