import type { MirrorFile, Route } from '@sinkbox/records/mirror'
import { parametersIn } from '../paths.ts'
import { commonest } from '../traffic/values.ts'
import { singular, usableName } from '../words.ts'

/**
 * A recording shows only some calls. This gives its resources the other usual routes, in the style of those that were
 * seen, and returns their names.
 */
export function addUsualRoutes({ routes, resources }: MirrorFile, described: Set<string>): string[] {
  const seen = Object.entries(routes).filter(([name]) => !name.startsWith('TOOL'))
  const usual = (does: string) =>
    commonest(
      seen.filter(([, route]) => route.does === does),
      ([name, { status }]) => `${name.split(' ')[0]} ${status}`,
    )
  const added: string[] = []
  for (const [resource, { id, single }] of Object.entries(resources)) {
    const own = seen.filter(([, route]) => route.resource === resource)
    const doing = (...meanings: string[]) =>
      meanings.map((does) => own.find(([, route]) => route.does === does)).find(Boolean)
    if (single || own.some(([name]) => described.has(name))) continue
    const [createName, create] = doing('create') ?? []
    const [groupName = '', group] = doing('create', 'list') ?? []
    const parameter = `${usableName(singular(resource))}_id`
    const [itemName = `${groupName.replace(/\/?(\.json)?$/, `/{${parameter}}$1`)}`, item] =
      doing('read', 'update', 'put', 'delete') ?? []
    if (!item && (!group || id.length > 1 || parametersIn(groupName).includes(parameter))) continue
    const keys = item?.keys ?? { ...group?.keys, [parameter]: `${resource}.${id[0]}` }
    const reply = doing('read', 'update', 'create')?.[1].reply
    const [updateName = 'PATCH', update] = usual('update') ?? []

    const add = (method: string, like: string, route: Route) => {
      const name = like.replace(/^\w+/, method)
      if (doing(route.does) || routes[name]) return
      routes[name] = route
      added.push(name)
    }
    add('GET', itemName, { does: 'read', resource, keys, reply })
    add(updateName.split(' ')[0] ?? '', itemName, {
      does: 'update',
      resource,
      keys,
      status: update?.status,
      request: { at: create?.request?.at },
      reply,
    })
    add('DELETE', itemName, { does: 'delete', resource, keys, status: usual('delete')?.[1].status })
    if (createName && !create?.reply?.at) add('GET', createName, { does: 'list', resource, keys: create?.keys })
  }
  return added
}
