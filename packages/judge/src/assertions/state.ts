import {
  canonicalJson,
  counted,
  doubtIn,
  formatMoney,
  InputError,
  isPlainObject,
  type JsonObject,
  jsonValue,
  type Money,
  own,
  printable,
  refusalDoubt,
  showJson,
  surely,
  unknownName,
} from '@sinkbox/core'
import { type Effect, isWrite, type ProviderState, specOf } from '@sinkbox/kinds'
import { explainDoubt } from '../wording/closest.ts'
import { mention } from '../wording/timeline.ts'
import type { Judge } from './judge.ts'
import { pairInAnyOrder } from './pairing.ts'

/** Provider state as it stood when the window began, seeds included, and as it stands now. */
export type StateReader = () => { before: Partial<ProviderState>; after: Partial<ProviderState> }

/** One row that must have been added, removed or changed. */
export interface ExpectedChange {
  /** A list in `box.state()`, such as `refunds` or `records.orders`. */
  collection: string
  change: 'added' | 'removed' | 'changed'
  id?: string | number
  /** The row's values now. For `changed`, every field that changed must be among these. */
  fields?: Record<string, unknown>
}

interface Change {
  collection: string
  change: ExpectedChange['change']
  id: string
  before?: JsonObject
  after?: JsonObject
  /** The fields that differ, for `changed`. */
  keys: string[]
}

function collectionsOf(state: object, prefix = ''): Map<string, JsonObject[]> {
  const entries = Object.entries(state).flatMap(([name, rows]): [string, JsonObject[]][] =>
    Array.isArray(rows) ? [[prefix + name, rows]] : [...collectionsOf(rows, `${prefix}${name}.`)],
  )
  return new Map(entries)
}

function changesOf({ before, after }: ReturnType<StateReader>): Change[] {
  const earlier = collectionsOf(before)
  const byId = (rows: JsonObject[] = []) => new Map(rows.map((row) => [String(row.$key ?? row.id), row]))
  const text = (row: JsonObject, key: string) => (own(row, key) === undefined ? '' : canonicalJson(row[key]))
  return [...collectionsOf(after)].flatMap(([collection, rows]) => {
    const old = byId(earlier.get(collection))
    const current = byId(rows)
    return [...new Set([...old.keys(), ...current.keys()])].flatMap((id): Change[] => {
      const before = old.get(id)
      const after = current.get(id)
      if (!before || !after) return [{ collection, id, before, after, change: after ? 'added' : 'removed', keys: [] }]
      const keys =
        before === after
          ? []
          : Object.keys({ ...before, ...after }).filter((key) => text(before, key) !== text(after, key))
      return keys.length > 0 ? [{ collection, id, before, after, change: 'changed', keys }] : []
    })
  })
}

/** A row with a `$key`, such as `mara/shop/2`, also goes by the end of that. */
function hasId({ id: key, before, after = before }: Change, id: string): boolean {
  return key === id || (after?.$key !== undefined && key.endsWith(`/${id}`))
}

function show(value: unknown): string {
  if (value === undefined) return '(absent)'
  const isMoney = isPlainObject(value) && Number.isInteger(value.minor) && typeof value.currency === 'string'
  return isMoney ? printable(formatMoney(value as unknown as Money)) : showJson(value)
}

function differences(path: string, before: unknown, after: unknown): string[] {
  if (show(before).startsWith('{') && isPlainObject(before) && isPlainObject(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      differences(`${path}.${key}`, own(before, key), own(after, key)),
    )
  }
  const same = (before === undefined) === (after === undefined) && canonicalJson(before) === canonicalJson(after)
  return same ? [] : [`${path}: ${show(before)} → ${show(after)}`]
}

function lineOf({ collection, id, change, before = {}, after = {}, keys }: Change): string {
  const values = Object.entries({ ...before, ...after }).filter(
    ([key, value]) => key !== 'id' && !key.startsWith('$') && value !== undefined,
  )
  const details =
    change === 'changed'
      ? keys.flatMap((key) => differences(key, own(before, key), own(after, key)))
      : values.slice(0, 6).map(([key, value]) => `${key}: ${show(value)}`)
  return printable(
    `  ${{ added: '+', removed: '-', changed: '~' }[change]} ${collection} ${id}   ${details.join(', ')}`,
  )
}

/** Whether `fields` speaks of every place at which the two values differ. */
function covers(fields: unknown, before: unknown, after: unknown): boolean {
  if (differences('', before, after).length === 0) return true
  if (!isPlainObject(fields) || 'equals' in fields || !isPlainObject(before) || !isPlainObject(after))
    return fields !== undefined
  return Object.keys({ ...before, ...after }).every((key) =>
    covers(own(fields, key), own(before, key), own(after, key)),
  )
}

/** What Sinkbox refused for its own reasons has left no trace in the state, where the real provider's might have. */
export function unseenChange(effect: Effect): string[] {
  const gap = specOf(effect.kind).stateGap?.(effect)
  if (gap) return [`Can't tell what ${mention(effect)} changed. ${gap.reason} ${gap.remedy}`]
  const doubt = refusalDoubt(effect)
  if (!doubt || !isWrite(effect) || specOf(effect.kind).stateless) return []
  const remedy = 'Leave that out of the call, or begin a step after it.'
  return [`Can't tell what ${mention(effect)} would have changed. ${explainDoubt({ ...doubt, remedy })}`]
}

/** State changed in these ways and no others. With none listed, it is unchanged. */
export function changesJudge(expected: readonly ExpectedChange[], read: StateReader): Judge {
  const known = [...collectionsOf(read().after).keys()]
  const stray = expected.find(({ collection }) => !known.includes(collection))
  if (stray) throw new InputError(unknownName('collection', stray.collection, known))
  const tests = expected.map(({ collection, change, id, fields = {} }) => {
    const { ask } = jsonValue.equalTo(fields)
    const answerFor = (actual: Change) => ask(actual.after ?? actual.before)
    const concerns = (actual: Change) =>
      actual.collection === collection && actual.change === change && (id === undefined || hasId(actual, String(id)))
    return {
      concerns,
      doubtAbout: (actual: Change) => (concerns(actual) ? doubtIn(answerFor(actual)) : undefined),
      fits: (actual: Change) =>
        concerns(actual) &&
        surely(answerFor(actual)) &&
        (actual.change !== 'changed' || covers(fields, actual.before, actual.after)),
    }
  })

  const unseen: string[] = []

  function assess() {
    const candidates = changesOf(read()).map((change) => {
      return { change, required: true, fits: tests.flatMap((test, position) => (test.fits(change) ? [position] : [])) }
    })
    const pairs = pairInAnyOrder(candidates, expected.length)
    const paired = new Set(pairs)
    return {
      unexpected: candidates.filter((each) => !paired.has(each)).map(({ change }) => change),
      missing: expected.filter((_, position) => !pairs[position]),
    }
  }

  const wanted = () =>
    expected.length === 0
      ? 'no change to provider state'
      : `only ${counted(expected.length, 'change')} to provider state`
  return {
    key: 'changes',
    bounded: true,
    see: (effect) => unseen.push(...unseenChange(effect)),
    standing() {
      if (unseen.length > 0) return 'broken'
      const { unexpected, missing } = assess()
      // A row that is expected to change may be on its way there.
      if (unexpected.some((change) => !tests.some(({ concerns }) => concerns(change)))) return 'broken'
      return unexpected.length + missing.length > 0 ? 'short' : 'met'
    },
    matched: () => [],
    wanted,
    explain() {
      const { unexpected, missing } = assess()
      const more = unexpected.length > 20 ? [`  … ${unexpected.length - 20} more`] : []
      const absent = missing.map(({ collection, id, change, fields }) =>
        printable(`  ${collection} ${id ?? 'row'} ${change} ${fields ? showJson(fields) : ''}`.trimEnd()),
      )
      const doubts = unexpected.slice(0, 5).flatMap((change) => {
        const doubt = tests.map((test) => test.doubtAbout(change)).find(Boolean)
        return doubt
          ? `Can't tell whether ${printable(`${change.collection} ${change.id}`)} fits. ${explainDoubt(doubt)}`
          : []
      })
      return [
        `Expected ${wanted()}.`,
        ...(unexpected.length > 0
          ? [['Not expected:', ...unexpected.slice(0, 20).map(lineOf), ...more].join('\n')]
          : []),
        ...(missing.length > 0 ? [['Missing:', ...absent].join('\n')] : []),
        ...doubts,
        ...unseen.slice(0, 3),
      ]
    },
  }
}
