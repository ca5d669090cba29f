import { own, parseInput } from '@sinkbox/core'
import { checkConsistency } from './consistency.ts'
import { type MirrorFile, mirrorSchema, type Resource, type Route } from './format.ts'
import { Router } from './router.ts'
import { Schemas } from './schemas.ts'

export interface Match {
  /** Such as `GET /orders/{id}`. */
  name: string
  route: Route
  params: Record<string, string>
}

/** The fields that name one record, with their values as text. */
export type Address = [field: string, value: string][]

/** The records that a call names, outermost first, and the parameters that name none, such as `{org}`. */
export function addressesIn({ route, params }: Match): {
  records: Map<string, Address>
  scope: Record<string, string>
} {
  const records = new Map<string, Address>()
  const scope: Record<string, string> = {}
  for (const [parameter, value] of Object.entries(params)) {
    const [resource, ...field] = own(route.keys, parameter)?.split('.') ?? []
    if (resource === undefined) scope[`{${parameter}}`] = value
    else records.set(resource, [...(records.get(resource) ?? []), [field.join('.'), value]])
  }
  return { records, scope }
}

/** A mirror file, checked and ready to serve. It holds no state, so sandboxes share it. */
export class Mirror {
  readonly file: MirrorFile
  readonly schemas: Schemas
  readonly #router: Router<string>

  constructor(given: unknown) {
    this.file = parseInput(mirrorSchema(), given)
    checkConsistency(this.file)
    this.schemas = new Schemas(this.file.schemas)
    const names = Object.keys(this.file.routes).filter((name) => !name.startsWith('TOOL'))
    this.#router = new Router(names.map((name) => [name.replace(' ', ` ${this.file.basePath ?? ''}`), name]))
  }

  resource(name: string): Resource {
    return own(this.file.resources, name) ?? { id: [] }
  }

  /** `path` begins with the base path. */
  match(method: string, path: string): Match | undefined {
    const found = this.#router.find(method === 'HEAD' ? 'GET' : method, path)
    return found && { name: found.target, route: this.file.routes[found.target] as Route, params: found.params }
  }
}
