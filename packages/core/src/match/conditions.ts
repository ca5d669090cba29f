import { InputError } from '../input-error.ts'
import { isPlainObject, showJson } from '../json.ts'
import { unknownName } from '../suggest.ts'
import { foldText, listed, printable, quote } from '../text.ts'
import { boundedTest } from './patterns.ts'
import { expectText, foldedPhrase, type Test, type ValueType } from './value-types.ts'

/** A question about all the values of one field: none, one or several. */
export interface Condition<Value> extends Test<readonly Value[]> {
  /** It asks for an order that these values don't have, as between euros and dollars. */
  undecided(values: readonly Value[]): boolean
}

const ORDERS: Record<string, { words: string; accepts(sign: number): boolean }> = {
  gt: { words: 'more than', accepts: (sign) => sign > 0 },
  gte: { words: 'at least', accepts: (sign) => sign >= 0 },
  lt: { words: 'less than', accepts: (sign) => sign < 0 },
  lte: { words: 'at most', accepts: (sign) => sign <= 0 },
}
const OVER_ALL_VALUES = ['not', 'allOf', 'some', 'every', 'exists']
export const OPERATORS = ['equals', 'oneOf', 'matches', 'flags', 'contains', ...Object.keys(ORDERS), ...OVER_ALL_VALUES]

const never = () => false

export function compileCondition<Value>(type: ValueType<Value>, expected: unknown): Condition<Value> {
  if (!isPlainObject(expected) || type.isValue?.(expected)) return anyValue([type.equalTo(expected)])
  const entries = Object.entries(expected)
  if (entries.length === 0) throw new InputError('An empty object asks for nothing. Give a value or an operator.')
  if ('flags' in expected && !('matches' in expected)) throw new InputError('"flags" goes with "matches".')

  const onOneValue = entries
    .filter(([name]) => name !== 'flags' && !OVER_ALL_VALUES.includes(name))
    .map(([name, operand]) => valueTest(type, name, operand, expected.flags))
  const onAllValues = entries
    .filter(([name]) => OVER_ALL_VALUES.includes(name))
    .map(([name, operand]) => quantified(type, name, operand))
  return allOf(onOneValue.length > 0 ? [anyValue(onOneValue), ...onAllValues] : onAllValues)
}

function allOf<Value>(parts: Condition<Value>[]): Condition<Value> {
  return {
    shown: parts.map((part) => part.shown).join(' and '),
    passes: (values) => parts.every((part) => part.passes(values)),
    undecided: (values) => parts.some((part) => part.undecided(values)),
  }
}

/** The field has exactly these values: in this order, or in any. */
export function exactly<Value>(type: ValueType<Value>, expected: unknown[], ordered: boolean): Condition<Value> {
  const tests = expected.map((item) => type.equalTo(item))
  const inOrder = (values: readonly Value[]) => values.every((value, position) => tests[position]?.passes(value))
  const inAnyOrder = (values: readonly Value[]) =>
    tests.every((test) => values.some(test.passes)) && values.every((value) => tests.some((test) => test.passes(value)))
  return {
    shown: tests.length > 0 ? `exactly ${listed(tests.map((test) => test.shown))}` : 'none',
    passes: (values) => values.length === tests.length && (ordered ? inOrder(values) : inAnyOrder(values)),
    undecided: never,
  }
}

type ValueTest<Value> = Test<Value> & { undecided?(value: Value): boolean }

/** One and the same value passes all the tests, so `{ gt: 1, lt: 5 }` is a range. */
function anyValue<Value>(tests: ValueTest<Value>[]): Condition<Value> {
  return {
    shown: tests.map((test) => test.shown).join(' and '),
    passes: (values) => values.some((value) => tests.every((test) => test.passes(value))),
    undecided: (values) => values.some((value) => tests.some((test) => test.undecided?.(value))),
  }
}

function quantified<Value>(type: ValueType<Value>, name: string, operand: unknown): Condition<Value> {
  if (name === 'exists') {
    if (typeof operand !== 'boolean') throw new InputError(`"exists" takes true or false, not ${showJson(operand)}.`)
    const passes = (values: readonly Value[]) => values.some((value) => value !== '') === operand
    return { shown: operand ? 'present' : 'absent', passes, undecided: never }
  }
  if (name === 'allOf') {
    if (!Array.isArray(operand) || operand.length === 0) throw new InputError('"allOf" takes a list of conditions.')
    return allOf(operand.map((item) => compileCondition(type, item)))
  }
  const inner = compileCondition(type, operand)
  if (name === 'not') return { ...inner, shown: `not ${inner.shown}`, passes: (values) => !inner.passes(values) }

  // A JSON array is one value of its field, but these two look inside it.
  const members = (values: readonly Value[]) => values.flat() as Value[]
  const passing = (value: Value) => inner.passes([value])
  return {
    shown: `${name === 'some' ? 'one' : 'all'} ${inner.shown}`,
    passes: (values) =>
      name === 'some' ? members(values).some(passing) : members(values).length > 0 && members(values).every(passing),
    undecided: inner.undecided,
  }
}

function valueTest<Value>(type: ValueType<Value>, name: string, operand: unknown, flags: unknown): ValueTest<Value> {
  if (!OPERATORS.includes(name)) throw new InputError(unknownName('operator', name, OPERATORS))
  if (name === 'equals') return (type.identicalTo ?? type.equalTo)(operand)
  if (name === 'oneOf') {
    if (!Array.isArray(operand) || operand.length === 0) throw new InputError('"oneOf" takes a list of values.')
    const tests = operand.map((item) => compileCondition(type, item))
    const shown = tests.map((test) => test.shown)
    return {
      shown: listed(shown, 'or'),
      passes: (value) => tests.some((test) => test.passes([value])),
      undecided: (value) => tests.some((test) => test.undecided([value])),
    }
  }
  const order = ORDERS[name]
  if (order && type.against) {
    const { shown, compare } = type.against(operand)
    return {
      shown: `${order.words} ${shown}`,
      passes: (value) => order.accepts(compare(value) ?? Number.NaN),
      undecided: (value) => compare(value) === undefined,
    }
  }
  const { asText, caseless = false } = type
  if (order || !asText) throw new InputError(`"${name}" does not apply to this field.`)
  const test = name === 'matches' ? pattern(operand, flags ?? (caseless ? 'i' : '')) : substring(operand, caseless)
  return {
    shown: test.shown,
    passes(value) {
      if (Array.isArray(value)) return name === 'contains' && value.includes(operand)
      const text = asText(value)
      return text !== undefined && test.passes(text)
    },
  }
}

function substring(operand: unknown, caseless: boolean): Test<string> {
  const wanted = foldedPhrase(operand)
  const cased = (text: string) => (caseless ? text.toLowerCase() : text)
  return { shown: `containing ${quote(wanted)}`, passes: (text) => cased(foldText(text)).includes(cased(wanted)) }
}

function pattern(source: unknown, flags: unknown): Test<string> {
  if (!/^[imsu]*$/.test(expectText(flags))) throw new InputError('"flags" may hold only i, m, s and u.')
  if (expectText(source) === '') throw new InputError('An empty pattern matches every text, so it would prove nothing.')
  try {
    const expression = new RegExp(String(source), String(flags))
    return { shown: `matching ${printable(String(expression))}`, passes: boundedTest(expression) }
  } catch (error) {
    throw new InputError(printable((error as Error).message))
  }
}
