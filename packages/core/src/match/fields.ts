import type { Fields } from '../effects.ts'
import { InputError } from '../input-error.ts'
import { isPlainObject, own, showJson } from '../json.ts'
import { remembered } from '../lazy.ts'
import { statedAmounts } from '../money/stated-amounts.ts'
import { unknownName } from '../suggest.ts'
import { foldText, listed } from '../text.ts'
import { type Condition, compileCondition, exactly } from './conditions.ts'
import { jsonLeaves, jsonValue } from './json-values.ts'
import { type Lookup, sketchOf, sketchTest } from './shortcuts.ts'
import { expectText, fieldValue, foldedPhrase, phrase, statedAmount, type ValueType } from './value-types.ts'

/** One compiled line of a matcher, for effects of type `E`. */
export interface Clause<E> {
  label: string
  /** What it asks for: `$40.00`. */
  expected: string
  /** The same within a sentence: `mentioning $40.00`. */
  words: string
  /** The matcher's author didn't write it, so it is shown only when it fails. */
  implied?: boolean
  holds(effect: E): boolean
  /** An effect that this doesn't find fails the clause, for certain. */
  lookup?: Lookup<E>
  /** The effect has no value for it at all. */
  isBlank(effect: E): boolean
  /** Neither yes nor no would be honest for this effect. */
  undecided(effect: E): boolean
  /** Why it is undecided, and what to do about it, unless the cause is a missing order. */
  doubt?(effect: E): string | undefined
  /** What the effect has instead: `the message states $4,000.00`. */
  found(effect: E): string
}

/** Compiles what a matcher gives for one field. */
export type Field<E> = (expected: unknown, name: string) => Clause<E>[]

interface Style {
  /** Leads the clause in a sentence. `with <name>` unless given. */
  lead?: string
  /** What a list asks for. Without this, a list is an error. */
  list?: 'these values' | 'these values in order' | 'each of these'
  /** Words the values that were found. */
  found?(shown: string[]): string
  /** A value that has no order against a limit counts as a "no", instead of leaving the clause undecided. */
  looseOrder?: boolean
}

/** The style of a field for which a list names all of its values. */
export const ALL: Style = { list: 'these values' }

type Values<E, Value> = (effect: E) => Value | readonly (Value | undefined)[] | undefined

function toClause<E, Value>(
  label: string,
  type: ValueType<Value>,
  condition: Condition<Value>,
  values: (effect: E) => readonly Value[],
  style: Style = {},
): Clause<E> {
  const plainly = (shown: string[]) => (shown.length > 0 ? `it is ${listed(shown)}` : 'there is none')
  const hasOrder = type.against !== undefined && !style.looseOrder
  return {
    label,
    expected: condition.shown,
    words: `${style.lead ?? `with ${label}`} ${condition.shown}`.trim(),
    holds: (effect) => condition.passes(values(effect)),
    isBlank: (effect) => values(effect).every((value) => value === ''),
    undecided: (effect) => hasOrder && condition.undecided(values(effect)),
    found: (effect) => (style.found ?? plainly)([...new Set(values(effect).map(type.show))]),
  }
}

export function field<E, Value>(type: ValueType<Value>, read: Values<E, Value>, style: Style = {}): Field<E> {
  function values(effect: E): readonly Value[] {
    const found = read(effect)
    return (Array.isArray(found) ? found : [found]).filter((value) => value !== undefined)
  }
  function lookupOf(expected: unknown, name: string): Lookup<E> | undefined {
    const { keyed } = typeof expected === 'string' ? type.equalTo(expected) : {}
    return keyed && { name, key: keyed.key, keysOf: (effect) => values(effect).map(keyed.keyOf) }
  }
  function condition(expected: unknown): Condition<Value> {
    if (!Array.isArray(expected)) return compileCondition(type, expected)
    if (!style.list) throw new InputError('A list is not a value here. For any of several, use { oneOf: […] }.')
    if (style.list !== 'each of these') return exactly(type, expected, style.list === 'these values in order')
    if (expected.length === 0) throw new InputError('An empty list asks for nothing.')
    return compileCondition(type, { allOf: expected })
  }
  return (expected, name) => [
    { ...toClause(name, type, condition(expected), values, style), lookup: lookupOf(expected, name) },
  ]
}

/** Headers, a query string or a form: one clause for each name. */
export function namedValues<E>(read: (effect: E) => Fields | undefined, keyOf = (key: string) => key): Field<E> {
  return (expected, name) => {
    if (!isPlainObject(expected) || Object.keys(expected).length === 0) {
      throw new InputError(`Expected an object of names and their values, but got ${showJson(expected)}.`)
    }
    return Object.entries(expected).flatMap(([key, value]) => {
      const values = (effect: E) => own(read(effect), keyOf(key))
      return field(fieldValue, values, { list: 'these values in order' })(value, `${name}.${key}`)
    })
  }
}

export function jsonField<E>(read: (effect: E) => unknown): Field<E> {
  return (expected, name) =>
    jsonLeaves(expected, name).map(({ path, pick, condition }) => {
      const values = (effect: E) => (read(effect) === undefined ? [] : pick(read(effect)))
      return toClause(path, jsonValue, condition, values)
    })
}

/** Like `jsonField`, but 4000 and "4000" are the same, since a form has no types. */
export function untypedJsonField<E>(read: (effect: E) => unknown): Field<E> {
  const compile = jsonField((effect: E) => scalarsAsText(read(effect)))
  return (expected, name) => compile(scalarsAsText(expected, ['gt', 'gte', 'lt', 'lte', 'exists']), name)
}

function scalarsAsText(value: unknown, except: string[] = []): unknown {
  if (Array.isArray(value)) return value.map((item) => scalarsAsText(item, except))
  if (!isPlainObject(value)) return value === undefined || value === null ? value : String(value)
  const entries = Object.entries(value)
  return Object.fromEntries(
    entries.map(([key, item]) => [key, except.includes(key) ? item : scalarsAsText(item, except)]),
  )
}

/** `contains` and `mentions`, over the texts that a person would read. */
export function textFields<E extends object>(texts: (effect: E) => string[]) {
  const fold = (effect: E) => texts(effect).filter(Boolean).map(foldText)
  const sketch = remembered((effect: E) => sketchOf(fold(effect)))
  const amounts = remembered((effect: E) => texts(effect).flatMap(statedAmounts))
  const containing = field(phrase, remembered(fold), {
    lead: 'containing',
    list: 'each of these',
    found: (shown) => (shown.length > 0 ? `the message reads ${listed(shown, 'and', 3)}` : 'the message has no text'),
  })
  /** The sketch spares a search both the reading of most texts and a folded copy of them. */
  const contains: Field<E> = (expected, name) =>
    containing(expected, name).map((clause) => {
      if (typeof expected !== 'string') return clause
      const mayHave = sketchTest(foldedPhrase(expected))
      return { ...clause, holds: (effect) => mayHave(sketch(effect)) && clause.holds(effect) }
    })
  return {
    contains,
    mentions: field(statedAmount, amounts, {
      lead: 'mentioning',
      looseOrder: true,
      list: 'each of these',
      found: (shown) => `the message states ${shown.length > 0 ? listed(shown) : 'no amount'}`,
    }),
  }
}

/** The bare words of a search, in any letter case. */
export function wordsField<E extends object>(texts: (effect: E) => (string | undefined)[]): Field<E> {
  const lowered = remembered((effect: E) => foldText(texts(effect).join(' ')).toLowerCase())
  const type = {
    ...phrase,
    caseless: true,
    equalTo: (expected: unknown) => phrase.equalTo(expectText(expected).toLowerCase()),
  }
  return field(type, lowered, { lead: 'with the words', list: 'each of these' })
}

/**
 * For a field of which an effect may show only a part. `doubt` says when, and why. The clause is then decided only
 * if that part satisfies it, as `blank` would not.
 */
export function partlyKnown<E>(compile: Field<E>, doubt: (effect: E) => string | undefined, blank: E): Field<E> {
  return (expected, name) =>
    compile(expected, name).map((clause) => {
      const why = (effect: E) =>
        doubt(effect) && (!clause.holds(effect) || clause.holds(blank)) ? doubt(effect) : undefined
      return {
        ...clause,
        lookup: undefined,
        doubt: why,
        undecided: (effect) => why(effect) !== undefined || clause.undecided(effect),
      }
    })
}

/** Clauses that one and the same item of a list must pass, such as one attachment. A list asks for each. */
export function itemField<E, Item>(
  itemsOf: (effect: E) => readonly Item[],
  fields: Record<string, Field<Item>>,
  show: (item: Item) => string,
): Field<E> {
  function compileOne(expected: unknown, label: string): Clause<E> {
    if (!isPlainObject(expected) || Object.keys(expected).length === 0) {
      const names = listed(Object.keys(fields), 'or')
      throw new InputError(`Expected an object with ${names}, but got ${showJson(expected)}.`)
    }
    const clauses = Object.entries(expected).flatMap(([name, value]) => {
      const compile = own(fields, name)
      if (!compile) throw new InputError(unknownName('field', name, Object.keys(fields)))
      return compile(value, name)
    })
    const misses = (item: Item) => clauses.filter((clause) => !clause.holds(item) || clause.undecided(item))
    const holds = (effect: E) => itemsOf(effect).some((item) => misses(item).length === 0)
    const openItem = (effect: E) =>
      holds(effect) ? undefined : itemsOf(effect).find((item) => misses(item).every((clause) => clause.undecided(item)))
    const explain = (item: Item, miss = misses(item)[0]) => `${show(item)} fails ${miss?.label} (${miss?.found(item)})`
    const words = clauses.map((clause) => clause.words).join(', ')
    return {
      ...{ label, holds, expected: words, words: `with ${/^[aeiou]/.test(label) ? 'an' : 'a'} ${label} ${words}` },
      isBlank: (effect) => itemsOf(effect).length === 0,
      undecided: (effect) => openItem(effect) !== undefined,
      doubt(effect) {
        const item = openItem(effect)
        return item && misses(item)[0]?.doubt?.(item)
      },
      found(effect) {
        const nearestFirst = itemsOf(effect).toSorted((a, b) => misses(a).length - misses(b).length)
        return (
          listed(
            nearestFirst.map((item) => explain(item)),
            'and',
            3,
          ) || 'there is none'
        )
      },
    }
  }
  return (expected, name) => {
    if (Array.isArray(expected) && expected.length === 0) throw new InputError('An empty list asks for nothing.')
    return [expected].flat().map((each) => compileOne(each, name))
  }
}
