import type { ObjectType } from '../account/objects.ts'
import { route, type Scope } from '../requests/route.ts'
import { object } from '../wire/params.ts'

export const noParams = object({})

export function retrieveRoute(type: ObjectType, scope: Scope) {
  return route({
    method: 'GET',
    path: `/v1/${type}s/:id`,
    scope,
    params: noParams,
    returns: type,
    run: (account, _params, id) => account.get(type, id),
  })
}
