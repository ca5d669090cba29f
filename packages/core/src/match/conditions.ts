import { InputError } from '../input/input-error.ts'
import { unknownName } from '../text/suggest.ts'
import { listed } from '../text/text.ts'
import { isPlainObject, showJson } from '../values/json.ts'
import { type Answer, and, type Doubt, doubtIn, every, known, NO, not, or, some, surely, unknown } from './answer.ts'
import { refuseLookalike } from './lookalikes.ts'
import { textTest } from './text-tests.ts'
import type { Test, ValueType } from './value-types.ts'

/** The values of one field: none, one or several. */
export interface Found<Value> {
  values: readonly Value[]
  /** Why the field may have more to it than these. */
  gap?: Doubt
}

/** A question about all the values of one field. */
export interface FieldTest<Value> extends Test<Found<Value>> {
  /** Whether it speaks for this value. A condition that only rules values out has none. */
  accounts?(value: Value): Answer
}

const ORDERS: Record<string, { words: string; accepts(sign: number): boolean }> = {
  gt: { words: 'more than', accepts: (sign) => sign > 0 },
  gte: { words: 'at least', accepts: (sign) => sign >= 0 },
  lt: { words: 'less than', accepts: (sign) => sign < 0 },
  lte: { words: 'at most', accepts: (sign) => sign <= 0 },
}
const OVER_ALL_VALUES = ['not', 'allOf', 'some', 'every', 'exists']
export const OPERATORS = ['equals', 'oneOf', 'matches', 'flags', 'contains', ...Object.keys(ORDERS), ...OVER_ALL_VALUES]

/** Whether a value that was not read would pass. */
export const inGap = ({ gap }: Pick<Found<unknown>, 'gap'>): Answer => (gap ? unknown(gap) : NO)

export function compileCondition<Value>(type: ValueType<Value>, expected: unknown): FieldTest<Value> {
  if (!isPlainObject(expected) || type.isValue?.(expected)) return anyValue([plainValue(type, expected)])
  const entries = Object.entries(expected)
  if (entries.length === 0) throw new InputError('An empty object asks for nothing. Give a value or an operator.')
  if ('flags' in expected && !('matches' in expected)) throw new InputError('"flags" goes with "matches".')
  checkRange(type, expected)

  const onOneValue = entries
    .filter(([name]) => name !== 'flags' && !OVER_ALL_VALUES.includes(name))
    .map(([name, operand]) => valueTest(type, name, operand, expected.flags))
  const onAllValues = entries
    .filter(([name]) => OVER_ALL_VALUES.includes(name))
    .map(([name, operand]) => quantified(type, name, operand))
  return allOf(onOneValue.length > 0 ? [anyValue(onOneValue), ...onAllValues] : onAllValues)
}

function plainValue<Value>(type: ValueType<Value>, expected: unknown): Test<Value> {
  refuseLookalike(expected, type.lookalikes)
  return type.equalTo(expected)
}

function checkRange<Value>({ orderOf }: ValueType<Value>, { gt, gte, lt, lte }: Record<string, unknown>): void {
  const low = gt ?? gte
  const high = lt ?? lte
  const order = low === undefined || high === undefined ? undefined : orderOf?.(low, high)
  const excludesAnEnd = gt !== undefined || lt !== undefined
  if (order !== undefined && (order > 0 || (order === 0 && excludesAnEnd))) {
    throw new InputError(
      `No value is above ${showJson(low)} and below ${showJson(high)}. For either of two limits, use { oneOf: […] }.`,
    )
  }
}

function allOf<Value>(parts: FieldTest<Value>[]): FieldTest<Value> {
  const naming = parts.flatMap(({ accounts }) => accounts ?? [])
  return {
    shown: parts.map((part) => part.shown).join(' and '),
    ask: (found) => every(parts, (part) => part.ask(found)),
    accounts: naming.length > 0 ? (value) => some(naming, (accounts) => accounts(value)) : undefined,
  }
}

/** The field has exactly these values: in this order, or in any. */
export function exactly<Value>(type: ValueType<Value>, expected: unknown[], ordered: boolean): FieldTest<Value> {
  const tests = expected.map((item) => plainValue(type, item))
  const isListed = (value: Value) => some(tests, (test) => test.ask(value))
  const inOrder = (values: readonly Value[]) =>
    every(values.entries(), ([position, value]) => tests[position]?.ask(value) ?? NO)
  const inAnyOrder = (values: readonly Value[]) =>
    and(
      every(tests, (test) => some(values, test.ask)),
      every(values, isListed),
    )
  return {
    shown: tests.length > 0 ? `exactly ${listed(tests.map((test) => test.shown))}` : 'none',
    ask({ values, gap }) {
      if (gap && values.length <= tests.length) return unknown(gap)
      if (values.length !== tests.length) return NO
      return ordered ? inOrder(values) : inAnyOrder(values)
    },
    accounts: tests.length > 0 ? isListed : undefined,
  }
}

interface ValueTest<Value> extends Test<Value> {
  /** The answer for a field that has no value, if that can be other than "no". */
  ifAbsent?: Answer
}

/** One and the same value passes all the tests, so `{ gt: 1, lt: 5 }` is a range. */
function anyValue<Value>(tests: ValueTest<Value>[]): FieldTest<Value> {
  const passes = (value: Value) => every(tests, (test) => test.ask(value))
  const ifAbsent = every(tests, (test) => test.ifAbsent ?? NO)
  return {
    shown: tests.map((test) => test.shown).join(' and '),
    ask(found) {
      if (found.values.length === 0) return found.gap ? unknown(found.gap) : ifAbsent
      const answer = some(found.values, passes)
      return found.gap ? or(answer, inGap(found)) : answer
    },
    accounts: passes,
  }
}

function existence<Value>({ blankExists }: ValueType<Value>, operand: unknown): FieldTest<Value> {
  if (typeof operand !== 'boolean') throw new InputError(`"exists" takes true or false, not ${showJson(operand)}.`)
  const isThere = (value: Value) => blankExists === true || value !== ''
  const exists = (found: Found<Value>) => or(known(found.values.some(isThere)), inGap(found))
  if (operand) return { shown: 'present', ask: exists, accounts: (value) => known(isThere(value)) }
  return { shown: 'absent', ask: (found) => not(exists(found)) }
}

function quantified<Value>(type: ValueType<Value>, name: string, operand: unknown): FieldTest<Value> {
  if (name === 'exists') return existence(type, operand)
  if (name === 'allOf') {
    if (!Array.isArray(operand) || operand.length === 0) throw new InputError('"allOf" takes a list of conditions.')
    return allOf(operand.map((item) => compileCondition(type, item)))
  }
  const inner = compileCondition(type, operand)
  if (name === 'not') return { shown: `not ${inner.shown}`, ask: (found) => not(inner.ask(found)) }

  function ask(found: Found<Value>): Answer {
    // A JSON array is one value of its field, but these two look inside it.
    const members = found.values.flat() as Value[]
    const passes = (value: Value) => inner.ask({ values: [value], gap: found.gap })
    if (name === 'some' || members.length === 0) return or(some(members, passes), inGap(found))
    return and(every(members, passes), not(inGap(found)))
  }
  return {
    shown: `${name === 'some' ? 'one' : 'all'} ${inner.shown}`,
    ask,
    accounts: (value) => inner.ask({ values: [value] }),
  }
}

const isLimit = (option: unknown) => isPlainObject(option) && Object.keys(option).every((name) => name in ORDERS)

function oneOf<Value>(type: ValueType<Value>, operand: unknown): ValueTest<Value> {
  if (!Array.isArray(operand) || operand.length === 0) throw new InputError('"oneOf" takes a list of values.')
  const options = operand.map((item) => ({ ...compileCondition(type, item), isLimit: isLimit(item) }))
  const limits = options.filter((option) => option.isLimit)
  const others = options.filter((option) => !option.isLimit)
  return {
    shown: listed(
      options.map((option) => option.shown),
      'or',
    ),
    ask(value) {
      const found = { values: [value] }
      // With a limit for each currency, an amount answers to the one in its own.
      const answers = limits.map((limit) => limit.ask(found))
      const decided = answers.filter((answer) => !doubtIn(answer))
      return or(
        some(others, (option) => option.ask(found)),
        ...(decided.length > 0 ? decided : answers),
      )
    },
    ifAbsent: known(options.some((option) => surely(option.ask({ values: [] })))),
  }
}

function valueTest<Value>(type: ValueType<Value>, name: string, operand: unknown, flags: unknown): ValueTest<Value> {
  if (!OPERATORS.includes(name)) throw new InputError(unknownName('operator', name, OPERATORS))
  if (name === 'equals') return (type.identicalTo ?? type.equalTo)(operand)
  if (name === 'oneOf') return oneOf(type, operand)
  const order = ORDERS[name]
  if (order && type.against) {
    const { shown, compare } = type.against(operand)
    return {
      shown: `${order.words} ${shown}`,
      ask(value) {
        const sign = compare(value)
        return typeof sign === 'number' ? known(order.accepts(sign)) : unknown(sign)
      },
    }
  }
  if (order || !type.spellings) throw new InputError(`"${name}" does not apply to this field.`)
  return textTest(type, name, operand, flags)
}
