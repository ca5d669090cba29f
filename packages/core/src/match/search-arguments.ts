// A search that comes through a shell, which has split it into arguments and removed their quotes.
import { InputError } from '../input/input-error.ts'
import { printable, shellQuote } from '../text/text.ts'
import { parseSearch, sourceOf, type Term, termsOf } from './search.ts'

/** Fields whose values never have a space in them. */
const ONE_WORD = /^(?:kind|outcome|action|status|method|provider|payment|customer|collection)$/
const RECIPIENTS = /^(?:to|from|cc|bcc|replyTo)$/
const PROSE = /^(?:subject|contains|text|html|body)$/

const isJson = (text: string) => text.trimStart().startsWith('{')
const inQuotes = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`

/** Reads a command's arguments as one matcher. `subject:"Your refund"` arrives without its quotes, and is an error. */
export function parseSearchArguments(args: string[]): Record<string, unknown> {
  const search = args.join(' ')
  if (isJson(search)) return parseSearch(search)
  if (args.some(isJson)) throw new InputError('A matcher in JSON must be the only one, and in single quotes.')
  for (const argument of args) refuseTwoReadings(argument.trim())
  for (const term of termsOf(search)) refuseMissingColon(term)
  return parseSearch(search)
}

/** `kind=refund` would be a word to look for, which no effect has. */
function refuseMissingColon({ key, value, isQuoted }: Term): void {
  const [, name, sign, rest] = /^([A-Za-z][\w.]*)(==?|[<>]=?)(.+)$/.exec(value) ?? []
  if (key !== undefined || isQuoted || !sign) return
  const clause = `${name}:${sign.startsWith('=') ? '' : sign}${rest}`
  throw new InputError(
    printable(`A clause needs a colon: ${shellQuote(clause)}. For that very word, put it in double quotes.`),
  )
}

function refuseTwoReadings(argument: string): void {
  const terms = termsOf(argument)
  if (sourceOf(terms) !== argument) return
  for (const [position, term] of terms.entries()) {
    // Words that follow a clause are that clause's to judge.
    if (term.key === undefined && position > 0) continue
    const later = terms.slice(position + 1)
    const nextClause = later.findIndex(({ key }) => key !== undefined)
    const words = nextClause < 0 ? later : later.slice(0, nextClause)
    if (!mayRunOn(term, words)) continue

    const before = sourceOf(terms.slice(0, position)) + term.source.slice(0, -term.value.length)
    const after = sourceOf(later.slice(words.length))
    const asOne = before + inQuotes(term.value + sourceOf(words)) + after
    const apart = before + inQuotes(term.value) + sourceOf(later)
    const lines = [
      `The argument ${shellQuote(argument)} reads two ways, since the shell removes quotes. Write one of these:`,
      `  ${shellQuote(asOne)} for one value with spaces in it`,
      `  ${shellQuote(apart)} for one word, and other words anywhere in the effect`,
    ]
    throw new InputError(lines.map(printable).join('\n'))
  }
}

/** Whether the words after a term could be the rest of its value. */
function mayRunOn({ key = '', value, isQuoted }: Term, words: Term[]): boolean {
  if (isQuoted || words.length === 0 || ONE_WORD.test(key)) return false
  if (RECIPIENTS.test(key) && value.includes('@')) return false
  // Only in prose are quotation marks likely to be part of the value.
  return PROSE.test(key) || words.some((word) => !word.isQuoted)
}
