import { own, quote, unknownName } from '@sinkbox/core'
import {
  type Attempt,
  type Draft,
  decodeForm,
  decodeSegment,
  type HttpReply,
  type HttpRequest,
  jsonReply,
  type Limits,
  type Refusal,
  retryHeader,
  statusOfRefusal,
  type Transaction,
} from '@sinkbox/sink-kit'
import { callOf, responseOf, textOf } from '../engine/call.ts'
import { fateOf, OwnRejection, Rejection } from '../engine/rejection.ts'
import { idOf, meaningOf, paramsOf, strayMeaning, UNMODELLED_READ, undoingOf } from './describe.ts'
import { doubtAbout } from './doubts.ts'
import type { Match, Mirror } from './mirror.ts'
import { OWN_PATH, TOOLS_PATH } from './paths.ts'
import { locate, perform } from './perform.ts'
import { refusalReply } from './reply.ts'
import { type Body, bodyOf, checkRequest } from './request.ts'
import { fieldsOf, type Store } from './store.ts'
import { mirrorNames, storeOf } from './world.ts'

/** A tool's arguments name its records, as the parameters of a path do. */
function toolMatch({ file }: Mirror, path: string, body: Body): Match | undefined {
  const name = `TOOL ${decodeSegment(path.slice(TOOLS_PATH.length + 1))}`
  const route = own(file.routes, name)
  const given = Object.keys(route?.keys ?? {}).map((key) => [key, textOf(own(paramsOf(body), key))])
  return route && { name, route, params: Object.fromEntries(given) }
}

function toolsOf({ file: { routes, schemas } }: Mirror) {
  return Object.entries(routes).flatMap(([name, { description, request }]) =>
    name.startsWith('TOOL')
      ? {
          name: name.slice(5),
          description,
          inputSchema: {
            type: 'object',
            ...request?.schema,
            ...(JSON.stringify(request ?? {}).includes('"$ref"') && { schemas }),
          },
        }
      : [],
  )
}

export function mirrorAttempt(request: HttpRequest, { maxDepth }: Limits): Attempt<HttpReply> {
  const { method, raw } = request
  const [, name = '', rest = ''] = /^([^/]*)(.*)$/s.exec(request.path.replace(OWN_PATH, '')) ?? []
  const path = rest || '/'
  const called = (request.url ?? '').replace(/\?.*/s, '')
  const origin = called.endsWith(rest) ? called.slice(0, called.length - rest.length) : ''
  const body = bodyOf(request, maxDepth)
  const query = decodeForm(request.query).pairs
  const asked = { request, query, body }
  const call = {
    ...callOf('mirror', request, path),
    params: paramsOf(body),
    unread: body.unread ? { body: body.unread } : undefined,
  }
  /** Known once the attempt has been applied, which is before any refusal. */
  let mirror: Mirror | undefined

  function log(transaction: Transaction, meaning: object, reply: HttpReply, result: object = {}) {
    const draft = { ...call, ...meaning, result: { ...result, response: responseOf(reply) } } as Draft
    return transaction.record(draft.kind === 'record' ? { ...draft, mirror: name } : draft, { raw })
  }

  function serve(store: Store, match: Match): HttpReply {
    const { transaction } = store
    const { route } = match
    const { resource = '', does } = route
    const place = locate(store, match)
    const doubt = doubtAbout(store.mirror, match, place, asked)
    const meaning = meaningOf(match, place, doubt)
    try {
      if (!place.isParentMissing || match.name.startsWith('TOOL'))
        checkRequest(store.mirror, route, request, body, query)
      const keys = match.name.startsWith('TOOL') ? Object.keys(match.params) : []
      const value =
        keys.length > 0
          ? Object.fromEntries(Object.entries(call.params).filter(([key]) => !keys.includes(key)))
          : body.value
      const {
        reply,
        after,
        taken = [],
        warnings = [],
      } = transaction.atomically(() =>
        perform(store, { ...match, body: { ...body, value }, query, origin, path }, place),
      )

      const notes = [
        ...call.warnings,
        ...warnings,
        ...(meaning.kind === 'record' ? [meaning.guess ?? []].flat() : does === 'answer' ? [UNMODELLED_READ] : []),
      ]
      const isWrite = meaning.kind === 'record' && does !== 'guess'
      const result = isWrite && {
        ...(after && { after: fieldsOf(after), target: idOf(store, resource, after) }),
        undoneBy: taken.length > 0 ? undefined : undoingOf(store, resource, place.row, after),
      }
      const { seq } = log(transaction, { ...meaning, warnings: notes }, reply, result || {})
      // To permit a delete is to permit all that goes with it, so each such record has an effect.
      for (const [collection, row] of taken) {
        const gone = {
          kind: 'record',
          action: 'delete',
          collection,
          target: idOf(store, collection, row),
          before: fieldsOf(row),
        } as const
        transaction.record({ ...call, ...gone, mirror: name, sentWith: seq }, { raw })
      }
      return reply
    } catch (error) {
      if (!(error instanceof Rejection)) throw error
      const reply = refusalReply(store.mirror, route, error)
      log(transaction, { ...meaning, ...fateOf(error), ...(doubt && { refusedBy: 'sinkbox' }) }, reply)
      return reply
    }
  }

  function apply(transaction: Transaction): HttpReply {
    const store = storeOf(transaction, name)
    mirror = store?.mirror
    if (mirror && path === TOOLS_PATH && method === 'GET') return jsonReply(200, toolsOf(mirror))
    const isTool = path.startsWith(`${TOOLS_PATH}/`) && method === 'POST'
    const match = mirror && (isTool ? toolMatch(mirror, path, body) : mirror.match(method, path))
    if (store && match) return serve(store, match)

    const { basePath = '' } = mirror?.file ?? {}
    const hasBase = `${path}/`.startsWith(`${basePath}/`)
    const lack = `The mirror ${quote(name)} has no route for ${method} ${quote(path, 200)}.${hasBase ? '' : ` Its paths begin with ${basePath}.`}`
    const rejection = new OwnRejection(
      404,
      'not_found',
      mirror ? lack : unknownName('mirror', name, mirrorNames(transaction)),
    )
    const reply = refusalReply(mirror, undefined, rejection)
    log(
      transaction,
      { ...strayMeaning(asked, hasBase ? path.slice(basePath.length) : path), ...fateOf(rejection) },
      reply,
    )
    return reply
  }

  function refuse(refusal: Refusal): HttpReply {
    const { cause, code = cause, message } = refusal
    const reply = refusalReply(mirror, undefined, new OwnRejection(statusOfRefusal(refusal), String(code), message))
    return { ...reply, headers: { ...reply.headers, ...retryHeader(refusal) } }
  }

  return { apply, refuse }
}
