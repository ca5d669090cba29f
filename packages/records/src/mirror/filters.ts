// Which records a list's parameters ask for, and in what order.
import { isPlainObject, type Json, type JsonObject, own, stringsIn } from '@sinkbox/core'
import { compare, textOf } from '../engine/call.ts'
import type { Route } from './format.ts'
import { nameKey, spelledLike } from './names.ts'
import { wholeRecord } from './reply.ts'
import type { Row, Store } from './store.ts'

const SEARCH = /^(?:q|query|search|searchterm|term|keywords?|text)$/
const SORT = /^(?:sort|sortby|orderby|sortfield)$/
const DIRECTION = /^(?:direction|order|sortorder|sortdirection|dir)$/
/** These choose no records, and change none. */
export const NO_FILTER =
  /^(?:fields|optfields|include|includes|expand|embed|select|pretty|optpretty|format|locale|apiversion|version|apikey|key|token|accesstoken)$/
const EVERYTHING = ['all', 'any', '*']

/** A suffix of a parameter, and which results of comparing a field with it pass. */
const BOUNDS: [RegExp, (sign: number) => boolean][] = [
  [/(?:gte|since|from|min)$/, (sign) => sign >= 0],
  [/(?:gt|after)$/, (sign) => sign > 0],
  [/(?:lte|until|to|max)$/, (sign) => sign <= 0],
  [/(?:lt|before)$/, (sign) => sign < 0],
]

type Test = (record: JsonObject) => boolean

/** The texts by which a value can be asked for. A record goes by its id or its name. */
function spellingsOf(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(spellingsOf)
  if (!isPlainObject(value)) return [textOf(value)]
  return ['id', 'name', 'login', 'title', 'slug', 'key'].flatMap((name) =>
    Object.hasOwn(value, name) ? textOf((value as JsonObject)[name]) : [],
  )
}

function compareValues(value: Json | undefined, other: string): number {
  const text = textOf(value)
  const areTimes = [text, other].every((each) => /^\d{4}-\d\d-\d\d/.test(each))
  return areTimes ? Date.parse(text) - Date.parse(other) : compare(text.toLowerCase(), other.toLowerCase())
}

const fieldLike = (key: string, fields: string[]) =>
  [key, `${key}at`, `${key}id`, `${key}s`, key.replace(/s$/, ''), key.replace(/ids?$/, '')]
    .map((each) => spelledLike(each, fields))
    .find(Boolean)

function testOf(name: string, values: string[], fields: string[]): Test | undefined {
  const key = nameKey(/^(?:filter|where)\[(.+)\]$/.exec(name)?.[1] ?? name)
  const field = spelledLike(key, fields) ?? (SEARCH.test(key) ? undefined : fieldLike(key, fields))
  if (field) {
    if (values.some((value) => EVERYTHING.includes(value))) return () => true
    const wanted = values.flatMap((value) => [value, ...value.split(',')]).map((value) => value.toLowerCase())
    return (record) => spellingsOf(own(record, field)).some((text) => wanted.includes(text.toLowerCase()))
  }
  if (SEARCH.test(key)) {
    const words = values.join(' ').toLowerCase().split(/\s+/)
    return (record) =>
      words.every((word) =>
        Object.values(record)
          .flatMap((value) => (isPlainObject(value) ? [] : stringsIn(value)))
          .some((text) => text.toLowerCase().includes(word)),
      )
  }
  const [suffix, passes] = BOUNDS.find(([pattern]) => pattern.test(key)) ?? []
  const bounded = suffix && fieldLike(key.replace(suffix, '') || 'updated', fields)
  if (!bounded || !passes) return undefined
  return (record) =>
    (own(record, bounded) ?? null) !== null &&
    values.every((value) => passes(compareValues(own(record, bounded), value)))
}

/** `ignored` names the parameters that might have narrowed the real list. */
export function select(
  store: Store,
  { resource = '', list = {} }: Route,
  rows: Row[],
  query: [string, string][],
): { rows: Row[]; ignored: string[] } {
  const { schema, defaults } = store.mirror.resource(resource)
  const described = store.mirror.schemas.propertiesOf(schema).map(([name]) => name)
  const fields = [
    ...new Set([...described, ...Object.keys(defaults ?? {}), ...rows.slice(0, 100).flatMap(Object.keys)]),
  ].filter((name) => !name.startsWith('$'))
  const paging = [list.page, list.offset, list.cursor, list.after, list.size]
  const given = query.filter(([name, value]) => value !== '' && !paging.includes(name))
  const pairs = [
    ...Object.entries(list.defaults ?? {}).filter(([name]) => !given.some(([each]) => each === name)),
    ...given,
  ]
  const settingOf = (pattern: RegExp) => pairs.find(([name]) => pattern.test(nameKey(name)))?.[1]

  const names = [...new Set(pairs.map(([name]) => name))].filter(
    (name) => ![SORT, DIRECTION].some((pattern) => pattern.test(nameKey(name))),
  )
  const tests = new Map(
    names.map((name) => [
      name,
      testOf(
        name,
        pairs.flatMap(([each, value]) => (each === name ? value : [])),
        fields,
      ),
    ]),
  )
  const passes = (record: JsonObject) => [...tests.values()].every((test) => test?.(record) ?? true)
  const found = tests.size > 0 ? rows.filter((row) => passes(wholeRecord(store, resource, row))) : [...rows]
  const ignored = names.filter((name) => !tests.get(name) && !NO_FILTER.test(nameKey(name)))

  const asked = settingOf(SORT)
  const order = asked ?? list.order ?? 'oldest'
  const sortField = fieldLike(nameKey(order.replace(/[ :](?:asc|desc)$/i, '')), fields)
  if (sortField) found.sort((a, b) => compareValues(own(a, sortField), textOf(own(b, sortField))))
  else if (asked && !/^(?:newest|oldest)$/.test(asked)) ignored.push('sort')
  const direction = settingOf(DIRECTION)
  const isDescending =
    direction && /^(?:asc|desc)/i.test(direction) ? /^desc/i.test(direction) : /^-|^newest$|[ :]desc$/i.test(order)
  return { rows: isDescending ? found.reverse() : found, ignored }
}
