import { isPlainObject, type JsonObject, own, parseJson, printable, quote, unknownName } from '@sinkbox/core'
import type { ReadEffect, RecordEffect } from '@sinkbox/kinds'
import {
  type Attempt,
  bodyTextOf,
  type Draft,
  decodeSegment,
  type Fate,
  genericCall,
  type HttpReply,
  type HttpRequest,
  jsonRefusal,
  jsonReply,
  type Limits,
  parseForm,
  type Transaction,
} from '@sinkbox/sink-kit'
import { ACTION_OF_METHOD, callOf, responseOf } from '../engine/call.ts'
import { checkPrecondition } from '../engine/precondition.ts'
import { fateOf, OwnRejection, Rejection } from '../engine/rejection.ts'
import { collectionsOf, type FlatCollection } from './collections.ts'
import { list } from './listing.ts'

export const OWN_PATH = /^\/records\/([0-9a-f]{32}|default(?=\/|$))\/?/

function readObject(request: HttpRequest, maxDepth: number): JsonObject | Rejection {
  const { text, unread } = bodyTextOf(request)
  if (unread) return new OwnRejection(400, 'invalid_body', `Sinkbox can't read the body. ${unread}`)
  try {
    const body = request.body.length > 0 ? parseJson(text, maxDepth) : {}
    if (!isPlainObject(body)) throw new Error('it is not an object')
    return body as JsonObject
  } catch (error) {
    return new OwnRejection(
      400,
      'invalid_body',
      `The body must be a JSON object: ${printable((error as Error).message)}.`,
    )
  }
}

/** A list or an object names nothing. */
const idIn = ({ id }: JsonObject) => (isPlainObject(id) || Array.isArray(id) ? undefined : id?.toString())

export function recordsAttempt(request: HttpRequest, { maxDepth }: Limits): Attempt<HttpReply> {
  const { method, query } = request
  const path = request.path.replace(OWN_PATH, '/')
  const [name = '', id, actionName, ...beyond] = path
    .replace(/^\/|\/$/g, '')
    .split('/')
    .map(decodeSegment)
  const body = readObject(request, maxDepth)
  const isRead = genericCall(method).kind === 'read'

  // Only a POST names an action. What follows the id in any other call is a part of the record.
  const action = (method === 'POST' ? actionName : undefined) ?? own(ACTION_OF_METHOD, method) ?? method.toLowerCase()

  function read(collection: FlatCollection): HttpReply {
    if (id !== undefined) return jsonReply(200, collection.get(id))
    const params = new URLSearchParams(parseForm(query))
    const { rows, total, nextOffset } = list(collection, params)
    params.set('offset', String(nextOffset))
    return jsonReply(200, rows, {
      'x-total-count': String(total),
      ...(nextOffset && { link: `<?${params}>; rel="next"` }),
    })
  }

  function write(transaction: Transaction, collection: FlatCollection): JsonObject | undefined {
    const allowed = id === undefined || actionName !== undefined ? ['POST'] : ['PUT', 'PATCH', 'DELETE']
    if (!allowed.includes(method))
      throw new OwnRejection(405, 'method_not_allowed', `${quote(path)} does not take ${method}.`)
    if (body instanceof Rejection) throw body
    if (id === undefined) return collection.create({ id: body.id ?? newId(transaction, collection), ...body })
    const before = collection.get(id)
    if (actionName !== undefined)
      return collection.put({ ...before, ...act(collection, actionName, before), id: before.id ?? id })
    if (method === 'DELETE') {
      collection.delete(id)
      return undefined
    }
    if ((body.id ?? null) !== null && idIn(body) !== id)
      throw new Rejection(400, 'invalid_id', "A record's id cannot change.")
    return collection.put({ ...(method === 'PATCH' && before), ...body, id: before.id ?? id })
  }

  function apply(transaction: Transaction): HttpReply {
    const collections = collectionsOf(transaction)
    const collection = collections.find((each) => each.name === name)
    const before = id === undefined ? undefined : collection?.find(id)
    const call = {
      ...callOf('records', request, path),
      target: id ?? (body instanceof Rejection || isRead ? undefined : idIn(body)),
      params: body instanceof Rejection ? {} : body,
      unread: body instanceof Rejection ? { body: body.message } : undefined,
    }
    const draft: Draft<RecordEffect | ReadEffect> = isRead
      ? { kind: 'read', action: method.toLowerCase(), ...call }
      : { kind: 'record', action, collection: name, before, ...call }
    function log(reply: HttpReply, fate: Fate, made?: Pick<RecordEffect, 'after' | 'target'>): HttpReply {
      const result = { ...made, response: responseOf(reply) }
      transaction.record({ ...draft, ...fate, result }, { raw: request.raw })
      return reply
    }
    try {
      if (!collection)
        throw new Rejection(
          404,
          'not_found',
          unknownName(
            'collection',
            name,
            collections.map((each) => each.name),
          ),
        )
      if (beyond.length > 0 || (isRead && actionName !== undefined))
        throw new OwnRejection(404, 'not_found', `Nothing is at ${quote(path)}.`)
      if (isRead) return log(read(collection), {})
      const after = transaction.atomically(() => write(transaction, collection))
      const reply = after ? jsonReply(id === undefined ? 201 : 200, after) : { status: 204 }
      return log(reply, {}, { after, target: id ?? String(after?.id) })
    } catch (error) {
      if (!(error instanceof Rejection)) throw error
      const { status, code, message } = error
      return log(jsonReply(status, { error: { code, message } }), fateOf(error))
    }
  }

  return { apply, refuse: jsonRefusal }
}

function newId(transaction: Transaction, collection: FlatCollection): string {
  const id = `rec_${transaction.random('rec', 12)}`
  return collection.isTaken(id) ? newId(transaction, collection) : id
}

/** The fields that an action sets, if its precondition holds. */
function act({ name, rules: { actions = {} } }: FlatCollection, actionName: string, row: JsonObject): JsonObject {
  const action = own(actions, actionName)
  if (!action) throw new Rejection(404, 'not_found', unknownName(`action on ${name}`, actionName, Object.keys(actions)))
  checkPrecondition(`${actionName} ${name} ${row.id}`, row, action.when)
  return action.set as JsonObject
}
