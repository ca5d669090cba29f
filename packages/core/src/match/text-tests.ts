// The operators that look at a value as text: `contains` and `matches`.
import { InputError } from '../input/input-error.ts'
import { foldText, printable, quote } from '../text/text.ts'
import { type Answer, NO, unknown, YES } from './answer.ts'
import { refuseLookalike, refuseMiswritten } from './lookalikes.ts'
import { boundedTest } from './patterns.ts'
import { expectText, foldedPhrase, type Test, type ValueType } from './value-types.ts'

interface TextTest {
  shown: string
  finds(text: string): boolean
}

function substring<Value>({ caseless, foldPart, lookalikes }: ValueType<Value>, operand: unknown): TextTest {
  refuseLookalike(operand, lookalikes)
  const phrase = foldedPhrase(operand)
  const cased = (text: string) => (caseless ? text.toLowerCase() : text)
  const parts = [...new Set([phrase, foldPart?.(phrase) ?? phrase])].map(cased)
  return {
    shown: `containing ${quote(phrase)}`,
    finds(text) {
      const folded = cased(foldText(text))
      return parts.some((part) => folded.includes(part))
    },
  }
}

function pattern<Value>({ caseless, lookalikes }: ValueType<Value>, operand: unknown, given: unknown = ''): TextTest {
  const source = expectText(operand)
  const flags = expectText(given)
  if (!/^[imsu]*$/.test(flags)) throw new InputError('"flags" may hold only i, m, s and u.')
  if (source === '') throw new InputError('An empty pattern matches every text, so it would prove nothing.')
  refuseMiswritten(source, lookalikes)
  try {
    const written = new RegExp(source, flags)
    const expression = caseless && !written.ignoreCase ? new RegExp(source, `${flags}i`) : written
    return { shown: `matching ${printable(String(written))}`, finds: boundedTest(expression) }
  } catch (error) {
    throw new InputError(printable((error as Error).message))
  }
}

export function textTest<Value>(type: ValueType<Value>, name: string, operand: unknown, flags: unknown): Test<Value> {
  const { shown, finds } = name === 'matches' ? pattern(type, operand, flags) : substring(type, operand)
  /** In a JSON list, `contains` asks for a whole item. A pattern could be meant of one item, or of all. */
  function inList(items: unknown[]): Answer {
    if (name === 'contains' && items.includes(operand)) return YES
    if (name === 'contains' || !items.some((item) => typeof item === 'string' && finds(item))) return NO
    return unknown({ reason: 'The value is a list, and not a text.', remedy: 'Put the pattern in "some" or "every".' })
  }
  return {
    shown,
    ask(value) {
      if (Array.isArray(value)) return inList(value)
      if ([...new Set(type.spellings?.(value))].some(finds)) return YES
      const doubt = type.spellingDoubt?.(value, String(operand))
      return doubt ? unknown(doubt) : NO
    },
  }
}
