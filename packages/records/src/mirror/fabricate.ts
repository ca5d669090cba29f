import { DAY, InputError, type Json, type JsonObject, own, valueAt } from '@sinkbox/core'
import { randomFrom } from '@sinkbox/kinds'
import { madeUp } from './made-up.ts'
import { isOfType } from './schemas.ts'
import { type Containers, type Row, type Store, under } from './store.ts'
import { create } from './writes.ts'

const START = Date.UTC(2025, 9, 1)
const PEOPLE = /user|customer|contact|member|people|person|employee|lead|agent|author|caller/i

/** Gives the rows that are not under something else than the given containers. */
function nearby(rows: Row[]): (containers: Containers) => Row[] {
  const names = [...new Set(rows.flatMap(({ $in }) => Object.keys($in)))]
  const known = new Map<string, Row[]>()
  return (containers) => {
    const shared = names.filter((name) => own(containers, name) !== undefined)
    const place = JSON.stringify(shared.map((name) => containers[name]))
    const isNear = ({ $in }: Row) => shared.every((name) => (own($in, name) ?? containers[name]) === containers[name])
    const near = known.get(place) ?? rows.filter(isNear)
    known.set(place, near)
    return near
  }
}

/** Adds made-up rows that refer only to rows that are there. The same seed gives the same ones in every sandbox. */
export function fabricate(store: Store, resource: string, count: number, seed: string): void {
  const { mirror } = store
  const { id, schema, made, parent, unique = [], references, embeds, defaults } = mirror.resource(resource)
  const random = randomFrom(`${seed} ${resource}`)
  const pick = (rows: Row[]): Row | undefined => rows[random(rows.length || 1)]
  const parents = parent ? store.all(parent) : []
  if (parent && parents.length === 0 && count > 0)
    throw new InputError(`Each is under one of ${parent}, and there are none. Seed or fabricate those too.`)
  const referring = Object.entries({ ...references, ...embeds }).map(([field, other]) => ({
    field,
    other,
    rowsNear: nearby(store.all(other)),
  }))
  const first = store.all(resource).length + 1

  for (let number = first; number < first + count; number++) {
    const above = pick(parents)
    const containers = parent && above ? under(parent, above) : {}
    const valueFor = madeUp(random, number, PEOPLE.test(resource))
    const fields: JsonObject = {}
    for (const [field, shape] of mirror.schemas.propertiesOf(schema)) {
      const isApart = id.includes(field) || unique.includes(field)
      const isServers = own(made, field) && !(id.includes(field) && /name|slug|key|login/i.test(field))
      const value = isServers || (own(defaults, field) && !shape.enum && !isApart) ? undefined : valueFor(field, shape)
      if (value === undefined) continue
      fields[field] =
        isApart && typeof value === 'string' && !value.includes(String(number)) ? `${value} ${number}` : value
    }
    for (const { field, other, rowsNear } of referring) {
      const row = store.byKey(other, own(containers, other)) ?? pick(rowsNear(containers))
      const value = row && (valueAt(row, mirror.resource(other).id.at(-1) ?? '') as Json)
      if (value === undefined) delete fields[field]
      else fields[field] = isOfType(mirror.schemas.shapeOf(mirror.schemas.at(schema, field)), 'array') ? [value] : value
    }
    const text = (_series: string, length: number, alphabet: string) =>
      Array.from({ length }, () => alphabet[random(alphabet.length)]).join('')
    create(store, resource, fields, containers, {
      now: START + Math.floor((90 * DAY * (number - first)) / count / 1000) * 1000,
      random: text,
    })
  }
}
