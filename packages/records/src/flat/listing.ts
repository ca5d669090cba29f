import { type JsonObject, own, unknownName } from '@sinkbox/core'
import { compare, textOf } from '../engine/call.ts'
import type { Collection } from '../engine/collection.ts'
import { Rejection } from '../engine/rejection.ts'

const ORDERS: Record<string, (sign: number) => boolean> = {
  ne: (sign) => sign !== 0,
  gt: (sign) => sign > 0,
  gte: (sign) => sign >= 0,
  lt: (sign) => sign < 0,
  lte: (sign) => sign <= 0,
}

const invalid = (message: string) => new Rejection(400, 'invalid_query', message)

/** The rows that a query string asks for, and how many there are before paging. */
export function list(collection: Collection, query: URLSearchParams) {
  const all = collection.all()
  function checked(field: string): string {
    // An empty list for a mistyped filter would look like an answer.
    if (all.length === 0 || all.some((row) => Object.hasOwn(row, field))) return field
    throw invalid(
      unknownName('field', field, [...new Set([...all.slice(0, 100).flatMap(Object.keys), 'limit', 'offset', 'sort'])]),
    )
  }
  function whole(name: string, otherwise: number): number {
    const text = query.get(name)
    if (text !== null && !/^\d{1,9}$/.test(text)) throw invalid(`${name} must be a whole number.`)
    return text === null ? otherwise : Number(text)
  }

  const names = [...new Set(query.keys())].filter((name) => !['limit', 'offset', 'sort'].includes(name))
  const filters = names.map((name) => {
    const [, given = name, operator] = /^(.+)\[(\w+)\]$/.exec(name) ?? []
    const field = checked(given)
    const wanted = query.getAll(name)
    const order = own(ORDERS, operator ?? '')
    if (operator && !order) throw invalid(unknownName('operator', operator, Object.keys(ORDERS)))
    return (row: JsonObject) => {
      const value = own(row, field)
      if (!order) return wanted.includes(textOf(value))
      return (
        (operator === 'ne' || (value ?? null) !== null) && wanted.every((each) => order(compare(textOf(value), each)))
      )
    }
  })
  const rows = all.filter((row) => filters.every((filter) => filter(row)))

  const sort = query.get('sort')
  if (sort) {
    const field = checked(sort.replace(/^-/, ''))
    const direction = sort.startsWith('-') ? -1 : 1
    rows.sort((a, b) => direction * compare(textOf(own(a, field)), textOf(own(b, field))))
  }
  const offset = whole('offset', 0)
  const limit = whole('limit', Infinity)
  return {
    rows: rows.slice(offset, offset + limit),
    total: rows.length,
    nextOffset: limit > 0 && offset + limit < rows.length ? offset + limit : undefined,
  }
}
