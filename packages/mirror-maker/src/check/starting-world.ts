// The state that a recorded session found, as rows of a world.
import type { JsonObject } from '@sinkbox/core'
import { Mirror } from '@sinkbox/records/mirror'
import type { Exchange } from '../traffic/exchange.ts'
import { type Entry, Ledger } from '../traffic/ledger.ts'
import { groupedBy, isObject } from '../traffic/values.ts'

function keyOf({ address, above, resource }: Entry, mirror: Mirror): string {
  const parent = above[mirror.resource(resource).parent ?? '']
  return [parent && keyOf(parent, mirror), ...address.map(([, value]) => value)].filter(Boolean).join('/') || resource
}

export function rowsFoundBy({ entries, steps }: Ledger, mirror: Mirror): Record<string, JsonObject[]> {
  const isOld = ({ isMadeHere, above }: Entry) => !isMadeHere && Object.values(above).every((each) => !each.isMadeHere)
  const rows = [...groupedBy(entries.filter(isOld), ({ resource }) => resource)].map(([resource, all]) => {
    const isNewestFirst = steps.some(({ route }) => route?.resource === resource && route.list?.order === 'newest')
    const { parent } = mirror.resource(resource)
    const placed = all.filter(({ above }) => !parent || Object.keys(above).length > 0)
    const rowOf = (entry: Entry) => {
      const above = Object.entries(entry.above).map(([name, other]) => [name, keyOf(other, mirror)])
      const $in = { ...entry.scope, ...Object.fromEntries(above) }
      const place = mirror.resource(resource).single ? {} : { $key: keyOf(entry, mirror) }
      return { ...(entry.first ?? entry.data), ...place, ...(Object.keys($in).length > 0 && { $in }) }
    }
    return [resource, (isNewestFirst ? placed.reverse() : placed).map(rowOf)] as const
  })
  return { ...callerIn(entries, mirror), ...Object.fromEntries(rows) }
}

/** A session that never asks who the caller is still shows that, in what it creates. */
function callerIn(entries: Entry[], mirror: Mirror): { caller?: JsonObject[] } {
  const copies = entries.flatMap(({ resource, first, isMadeHere }) =>
    Object.entries(mirror.resource(resource).made ?? {}).flatMap(([field, rule]) =>
      isMadeHere && rule.is === 'template' && rule.text === '{$caller}' ? [first?.[field]] : [],
    ),
  )
  const caller = copies.find(isObject)
  return caller ? { caller: [caller] } : {}
}

/** `mirror` is what the world has in the place of the file's content, such as its path. */
export function worldOf(file: object, calls: readonly Exchange[], name: string, mirror: object | string = file) {
  const compiled = new Mirror(file)
  return { mirrors: { [name]: mirror }, mirrorRows: { [name]: rowsFoundBy(new Ledger(compiled, calls), compiled) } }
}
