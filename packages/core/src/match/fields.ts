// Builds the clauses of a kind from its fields.
import type { Fields } from '../effect/fields.ts'
import { InputError } from '../input/input-error.ts'
import { unknownName } from '../text/suggest.ts'
import { listed } from '../text/text.ts'
import { isPlainObject, own, scalarsAsText, showJson } from '../values/json.ts'
import { type Answer, type Doubt, every, NO, or, some, surely } from './answer.ts'
import { compileCondition, exactly, type FieldTest, type Found, inGap } from './conditions.ts'
import { jsonLeaves, jsonValue } from './json-values.ts'
import type { Lookup } from './shortcuts.ts'
import { fieldValue, type ValueType } from './value-types.ts'

/** The things of which one act may have several, and of which each needs permission. */
export type Group = 'recipients' | 'attachments'

/** One compiled line of a matcher, for effects of type `E`. */
export interface Clause<E> {
  label: string
  /** What it asks for: `$40.00`. */
  expected: string
  /** The same within a sentence: `mentioning $40.00`. */
  words: string
  /** The matcher's author didn't write it, so it is shown only when it fails. */
  implied?: boolean
  ask(effect: E): Answer
  /** An effect that this doesn't find fails the clause, for certain. */
  lookup?: Lookup<E>
  /** The check whose result it reads. Until the server has run that, its answer is unknown. */
  check?: string
  /** It names members of a group, and `accounts` says whether it speaks for the one at a position. */
  names?: { group: Group; accounts(effect: E, position: number): Answer }
  /** What the effect has instead: `the message states $4,000.00`. */
  found(effect: E): string
}

/** Compiles what a matcher gives for one field. */
export type Field<E> = (expected: unknown, name: string) => Clause<E>[]

/** Why an effect may have more to a field than Sinkbox saw, if it may. */
export type Gap<E> = (effect: E) => Doubt | undefined

export interface Style<E, Value = unknown> {
  /** Leads the clause in a sentence. `with <name>` unless given. */
  lead?: string
  /** What a list asks for. Without this, a list is an error. */
  list?: 'these values' | 'these values in order' | 'each of these'
  /** Words the values that were found. */
  found?(shown: string[]): string
  gap?: Gap<E>
  /** The field's values stand for members of this group. `valueAt` gives the value of a member, if it is among them. */
  names?: { group: Group; valueAt(effect: E, position: number): Value | undefined }
}

/** The style of a field for which a list names all of its values. */
export const ALL = { list: 'these values' } as const

type Values<E, Value> = (effect: E) => Value | readonly (Value | undefined)[] | undefined

function toClause<E, Value>(
  label: string,
  type: ValueType<Value>,
  condition: FieldTest<Value>,
  find: (effect: E) => Found<Value>,
  style: Pick<Style<E>, 'lead' | 'found'> = {},
): Clause<E> {
  const plainly = (shown: string[]) => (shown.length > 0 ? `it is ${listed(shown)}` : 'there is none')
  return {
    label,
    expected: condition.shown,
    words: `${style.lead ?? `with ${label}`} ${condition.shown}`.trim(),
    ask: (effect) => condition.ask(find(effect)),
    found: (effect) => (style.found ?? plainly)([...new Set(find(effect).values.map(type.show))]),
  }
}

export function field<E, Value>(
  type: ValueType<Value>,
  read: Values<E, Value>,
  style: Style<NoInfer<E>, NoInfer<Value>> = {},
): Field<E> {
  function find(effect: E): Found<Value> {
    const found = read(effect)
    const values = (Array.isArray(found) ? found : [found]).filter((value) => value !== undefined)
    return { values, gap: style.gap?.(effect) }
  }
  function lookupOf(expected: unknown, name: string): Lookup<E> | undefined {
    const { keyed } = typeof expected === 'string' ? type.equalTo(expected) : {}
    if (!keyed) return undefined
    const keysOf = (effect: E) => {
      const { values, gap } = find(effect)
      return gap ? undefined : values.map(keyed.keyOf)
    }
    return { name, key: keyed.key, keysOf }
  }
  function namesOf({ accounts }: FieldTest<Value>): Clause<E>['names'] {
    const { names } = style
    if (!names || !accounts) return undefined
    return {
      group: names.group,
      accounts(effect, position) {
        const value = names.valueAt(effect, position)
        return value === undefined ? NO : accounts(value)
      },
    }
  }
  function conditionOf(expected: unknown): FieldTest<Value> {
    if (!Array.isArray(expected)) return compileCondition(type, expected)
    if (!style.list) throw new InputError('A list is not a value here. For any of several, use { oneOf: […] }.')
    if (style.list !== 'each of these') return exactly(type, expected, style.list === 'these values in order')
    if (expected.length === 0) throw new InputError('An empty list asks for nothing.')
    return compileCondition(type, { allOf: expected })
  }
  return (expected, name) => {
    const condition = conditionOf(expected)
    const clause = toClause(name, type, condition, find, style)
    return [{ ...clause, lookup: lookupOf(expected, name), names: namesOf(condition) }]
  }
}

/** Headers, a query string or a form: one clause for each name. */
export function namedValues<E>(
  read: (effect: E) => Fields | undefined,
  { gap, keyOf = (key) => key }: { gap?: Gap<NoInfer<E>>; keyOf?(key: string): string } = {},
): Field<E> {
  return (expected, name) => {
    if (!isPlainObject(expected) || Object.keys(expected).length === 0) {
      throw new InputError(`Expected an object of names and their values, but got ${showJson(expected)}.`)
    }
    return Object.entries(expected).flatMap(([key, value]) => {
      const values = (effect: E) => own(read(effect), keyOf(key))
      return field(fieldValue, values, { list: 'these values in order', gap })(value, `${name}.${key}`)
    })
  }
}

export function jsonField<E>(read: (effect: E) => unknown, gap?: Gap<NoInfer<E>>): Field<E> {
  function root(effect: E): Found<unknown> {
    const json = read(effect)
    return { values: json === undefined ? [] : [json], gap: gap?.(effect) }
  }
  return (expected, name) =>
    jsonLeaves(expected, name).map(({ path, pick, condition }) =>
      toClause(path, jsonValue, condition, (effect: E) => pick(root(effect))),
    )
}

/** Like `jsonField`, but 4000 and "4000" are the same, since a form has no types. */
export function untypedJsonField<E>(read: (effect: E) => unknown, gap?: Gap<NoInfer<E>>): Field<E> {
  const compile = jsonField((effect: E) => scalarsAsText(read(effect)), gap)
  return (expected, name) => compile(scalarsAsText(expected, ['gt', 'gte', 'lt', 'lte', 'exists']), name)
}

interface Items<E, Item> {
  of(effect: E): readonly Item[]
  fields: Record<string, Field<Item>>
  show(item: Item): string
  /** Why there may be more items. */
  gap?: Gap<E>
  /** The items are the members of this group. */
  group?: Group
}

/** Clauses that one and the same item of a list must pass, such as one attachment. A list asks for each. */
export function itemField<E, Item>({ of: itemsOf, fields, show, gap, group }: Items<E, Item>): Field<E> {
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
    const passes = (item: Item | undefined) => (item ? every(clauses, (clause) => clause.ask(item)) : NO)
    const misses = (item: Item) => clauses.filter((clause) => !surely(clause.ask(item)))
    const explain = (item: Item, miss = misses(item)[0]) => `${show(item)} fails ${miss?.label} (${miss?.found(item)})`
    const words = clauses.map((clause) => clause.words).join(', ')
    return {
      label,
      expected: words,
      words: `with ${/^[aeiou]/.test(label) ? 'an' : 'a'} ${label} ${words}`,
      ask: (effect) => or(some(itemsOf(effect), passes), inGap({ gap: gap?.(effect) })),
      names: group && { group, accounts: (effect, position) => passes(itemsOf(effect)[position]) },
      found(effect) {
        const nearestFirst = itemsOf(effect).toSorted((a, b) => misses(a).length - misses(b).length)
        const reasons = nearestFirst.map((item) => explain(item))
        return listed(reasons, 'and', 3) || 'there is none'
      },
    }
  }
  return (expected, name) => {
    if (Array.isArray(expected) && expected.length === 0) throw new InputError('An empty list asks for nothing.')
    return [expected].flat().map((each) => compileOne(each, name))
  }
}
