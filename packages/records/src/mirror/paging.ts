// One page of a list.
import { type Json, quote, valueAt } from '@sinkbox/core'
import type { HttpReply } from '@sinkbox/sink-kit'
import { Rejection } from '../engine/rejection.ts'
import { fitted } from './fitting.ts'
import type { Route, Shown } from './format.ts'
import { withValueAt } from './names.ts'
import { envelopeOf, replyOf, shownAs } from './reply.ts'
import { isOfType } from './schemas.ts'
import type { Row, Store } from './store.ts'

/** It names the first row of its page, so that deleting the rows of one page skips none of the next. */
const cursorAt = (row: Row) => Buffer.from(row.$key).toString('base64url')

/** `url` is the list's own, with no query. */
export function pageOf(store: Store, route: Route, rows: Row[], query: URLSearchParams, url: string): HttpReply {
  const { resource = '', list = {}, reply: { at = '', schema } = {} } = route
  const { mirror } = store
  const given = (name?: string) => (name && query.get(name)) || undefined
  function whole(name: string | undefined): number | undefined {
    const text = given(name)
    if (text !== undefined && !/^\d{1,9}$/.test(text))
      throw new Rejection(400, 'invalid', `${name} must be a whole number.`, name)
    return text === undefined ? undefined : Number(text)
  }
  const idOf = (row: Row) => String(valueAt(row, mirror.resource(resource).id.at(-1) ?? ''))
  function positionBy(name: string | undefined, markOf: (row: Row) => string, shift: number): number | undefined {
    const mark = given(name)
    const position = rows.findIndex((row) => mark !== undefined && markOf(row) === mark)
    if (mark !== undefined && position < 0)
      throw new Rejection(400, 'invalid', `${name} ${quote(mark)} is no place in this list.`, name)
    return mark === undefined ? undefined : position + shift
  }

  const { firstPage = 1 } = list
  const size = whole(list.size) || list.defaultSize || Math.max(rows.length, 1)
  const page = Math.max(whole(list.page) ?? firstPage, firstPage)
  const start =
    positionBy(list.cursor, cursorAt, 0) ??
    positionBy(list.after, idOf, 1) ??
    whole(list.offset) ??
    (page - firstPage) * size
  const shown = rows.slice(start, start + size)
  const next = rows[start + size]
  const last = shown.at(-1)
  const nextCursor = next && last && (list.cursor ? cursorAt(next) : idOf(last))

  const ways: [string | undefined, unknown][] = [
    [list.cursor ?? list.after, nextCursor],
    [list.offset, start + size],
    [list.page, page + 1],
  ]
  const [name, value] = ways.find(([each]) => given(each)) ?? ways.find(([each]) => each) ?? []
  const onward = new URLSearchParams(query)
  onward.set(name ?? '', String(value))
  const nextUrl = next && name && `${url}?${onward}`
  const figures: Record<Shown, Json | undefined> = {
    total: rows.length,
    count: shown.length,
    page,
    pages: Math.ceil(rows.length / size),
    size,
    offset: start,
    nextPage: next && page + 1,
    nextOffset: next && start + size,
    nextCursor,
    nextUrl,
    hasMore: next !== undefined,
    isLast: next === undefined,
    link: nextUrl && `<${nextUrl}>; rel="next"`,
  }

  const itemSchema = schema ? mirror.schemas.at(schema, at ? `${at}.0` : '0') : mirror.resource(resource).schema
  let body = withValueAt(
    envelopeOf(mirror, route),
    at,
    shown.map((row) => shownAs(store, resource, row, itemSchema)),
  )
  for (const [path, figure] of Object.entries(list.shows ?? {})) {
    const place = mirror.schemas.at(schema, path)
    // A client stops at a value that is empty, so a blank that only fits the schema must not stand in its place.
    const isText = isOfType(mirror.schemas.shapeOf(place), 'string') && !isOfType(mirror.schemas.shapeOf(place), 'null')
    const nothing = valueAt(body, path) === undefined && schema ? undefined : isText ? '' : null
    const member = figures[figure] ?? nothing
    if (member !== undefined) body = withValueAt(body, path, fitted(mirror.schemas, place, member))
  }
  const headers = Object.entries(list.headers ?? {}).flatMap(([header, figure]) =>
    figures[figure] === undefined ? [] : [[header, String(figures[figure])]],
  )
  return replyOf(route, body, Object.fromEntries(headers))
}
