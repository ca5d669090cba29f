import { compareDecimals, header, type Json, stringifyJson } from '@sinkbox/core'
import type { HttpReply, HttpRequest } from '@sinkbox/sink-kit'

/** The action of a write that says no more than its method does. */
export const ACTION_OF_METHOD: Record<string, string> = {
  POST: 'create',
  PUT: 'update',
  PATCH: 'update',
  DELETE: 'delete',
}

/** What the effect of any call has. `path` is without the sink's mount. */
export function callOf(provider: string, request: HttpRequest, path: string) {
  const { method, query, headers, warnings } = request
  return { provider, method, path, query, headers, warnings, idempotencyKey: header(request, 'idempotency-key') }
}

export const responseOf = ({ status, body = '' }: HttpReply) => ({ status, body })

/** A value as a query or a path spells it. */
export const textOf = (value: Json | undefined) => (typeof value === 'string' ? value : stringifyJson(value ?? null))

export function compare(a: string, b: string): number {
  return compareDecimals(a, b) ?? (a === b ? 0 : a < b ? -1 : 1)
}
