// What traffic shows of lists: their order, what they leave out unless asked, and their paging.
import { type JsonObject, own, valueAt } from '@sinkbox/core'
import type { MirrorFile, Route } from '@sinkbox/records/mirror'
import { isStateName } from '../words.ts'
import { isSuccess } from './exchange.ts'
import type { Step } from './ledger.ts'
import type { Privacy } from './privacy.ts'
import { commonest } from './values.ts'

type List = NonNullable<Route['list']>

const SORTED_BY = ['name', 'title', 'created_at', 'created', 'id']

function orderOf(steps: Step[], idOf: (record: JsonObject) => string): string | undefined {
  const samples = steps.filter(({ records, exchange }) => records.length > 1 && !/sort|order/i.test(exchange.query))
  const rises = (values: (string | number)[]) =>
    values.every((value, position) => position === 0 || value >= (values[position - 1] ?? value))
  const fitsAll = (keysOf: (step: Step) => (string | number)[], isFalling: boolean) =>
    samples.every((step) => rises(isFalling ? keysOf(step).reverse() : keysOf(step)))
  const ages = ({ known, records }: Step) => {
    const made = known.filter(({ entry }) => entry.isMadeHere).map(({ data }) => idOf(data))
    return records.map((record) => made.indexOf(idOf(record)))
  }
  if (samples.length === 0 || fitsAll(ages, false)) return undefined
  if (fitsAll(ages, true)) return 'newest'
  const valuesOf =
    (field: string) =>
    ({ records }: Step) =>
      records.map((record) => String(own(record, field)).toLowerCase())
  const fields = SORTED_BY.filter((field) => samples.every(({ records }) => records.every((record) => field in record)))
  return fields.flatMap((field) =>
    fitsAll(valuesOf(field), false) ? field : fitsAll(valuesOf(field), true) ? `-${field}` : [],
  )[0]
}

/** A state that every record in a list with no query has, and that every record left out of it lacks. */
function defaultFilterOf(steps: Step[], idOf: (record: JsonObject) => string, privacy: Privacy): List['defaults'] {
  const plain = steps.filter(({ exchange }) => exchange.query === '')
  const shown = plain.flatMap(({ records }) => records)
  const hidden = plain.flatMap(({ known, records }) =>
    known.map(({ data }) => data).filter((data) => !records.some((record) => idOf(record) === idOf(data))),
  )
  const [first = {}] = shown
  const field = Object.keys(first).find(
    (name) =>
      (isStateName(name) || /^(?:is_)?(?:archived|deleted|active)$/.test(name)) &&
      hidden.length > 0 &&
      shown.every((record) => record[name] === first[name]) &&
      hidden.every((data) => data[name] !== first[name]),
  )
  const value = field && String(first[field])
  return value && privacy.isPlainWord(value) ? { [field]: value } : undefined
}

export function learnLists(
  { routes, resources }: MirrorFile,
  steps: readonly Step[],
  described: Set<string>,
  privacy: Privacy,
): void {
  const lists = Object.entries(routes).filter(([name, { does }]) => does === 'list' && !name.startsWith('TOOL'))
  for (const [name, route] of lists) {
    const seen = steps.filter((step) => step.name === name && isSuccess(step.exchange))
    const idOf = (record: JsonObject) =>
      String(own(resources, route.resource ?? '')?.id.map((field) => valueAt(record, field)))
    const defaults = defaultFilterOf(seen, idOf, privacy)
    route.list = { ...route.list, order: orderOf(seen, idOf), defaults: { ...route.list?.defaults, ...defaults } }
  }

  // An API is much the same throughout, so a list that was not seen paged is taken to be like the others.
  const {
    order: _order,
    defaults: _defaults,
    shows: _shows,
    ...paging
  } = commonest(
    lists.flatMap(([name, { list }]) => (!described.has(name) && list?.size ? list : [])),
    ({ size }) => size,
  ) ?? {}
  const headers = Object.assign(
    {},
    ...lists.filter(([name]) => steps.some((step) => step.name === name)).map(([, { list }]) => list?.headers),
  )
  for (const [name, route] of lists) {
    route.list = {
      ...(!described.has(name) && paging),
      ...route.list,
      headers: { ...headers, ...route.list?.headers },
    }
  }
}
