// What the shape of a mirror file can't say: that its parts fit together.
import { InputError, isPlainObject, own, quote, unknownName, within } from '@sinkbox/core'
import type { MirrorFile, Resource, Route } from './format.ts'
import { SCHEMA_PREFIX } from './schemas.ts'

export function checkConsistency(file: MirrorFile): void {
  const { resources, routes, schemas } = file
  function known(name: string | undefined): void {
    if (name !== undefined && !own(resources, name))
      throw new InputError(unknownName('resource', name, Object.keys(resources).slice(0, 200)))
  }

  function checkResource(name: string, { id, single, parent, made = {}, references, embeds }: Resource): void {
    for (const other of [parent, ...Object.values({ ...references, ...embeds })]) known(other)
    for (const rule of Object.values(made)) if (rule.is === 'count') known(rule.of)
    if (id.length === 0 && !single) throw new InputError('It needs an "id", such as ["id"].')
    const line = new Set([name])
    for (let above = parent; above !== undefined; above = own(resources, above)?.parent) {
      if (line.has(above)) throw new InputError(`Its parents lead back to ${quote(above)}.`)
      line.add(above)
    }
  }

  function checkRoute(name: string, { does, resource, keys = {}, action }: Route): void {
    known(resource)
    if (resource === undefined && does !== 'answer' && does !== 'guess')
      throw new InputError(`A route that does "${does}" needs a "resource".`)
    if (/^(?:DELETE|PUT|PATCH) /.test(name) && (does === 'read' || does === 'list'))
      throw new InputError(`That method writes, so it can't be a "${does}". If it changes nothing, say "answer".`)
    if (does === 'action' && ['create', 'update', 'delete', 'any', undefined].includes(action))
      throw new InputError('It needs an "action" with a name of its own, such as "cancel".')
    for (const [parameter, key] of Object.entries(keys)) {
      if (!/^[^.]+\../.test(key))
        throw new InputError(`keys.${parameter}: Expected a resource and its field, such as "orders.id".`)
      known(key.split('.', 1)[0])
      if (!name.startsWith('TOOL') && !name.includes(`{${parameter}}`))
        throw new InputError(`keys: Its path has no {${parameter}}.`)
    }
    const namesOne =
      Object.values(keys).some((key) => key.startsWith(`${resource}.`)) || own(resources, resource ?? '')?.single
    if (!namesOne && ['read', 'update', 'put', 'delete', 'action'].includes(does))
      throw new InputError(`Its "keys" must say which record it means, as in { "id": "${resource}.id" }.`)
  }

  function checkReferences(value: unknown): void {
    if (typeof value !== 'object' || value === null) return
    const target = isPlainObject(value) ? value.$ref : undefined
    if (
      typeof target === 'string' &&
      !(target.startsWith(SCHEMA_PREFIX) && own(schemas, target.slice(SCHEMA_PREFIX.length)))
    )
      throw new InputError(
        `The $ref ${quote(target)} leads nowhere. It must be "${SCHEMA_PREFIX}" and a name under "schemas".`,
      )
    for (const member of Object.values(value)) checkReferences(member)
  }

  for (const [name, resource] of Object.entries(resources))
    within(`resources.${name}`, () => checkResource(name, resource))
  for (const [name, route] of Object.entries(routes))
    within(`routes[${quote(name, 200)}]`, () => checkRoute(name, route))
  checkReferences(file)
}
