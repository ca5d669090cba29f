// Says what each operation does.
import { nameKey, type Route, type Schema, type Schemas, saysChange, verbOf, wordsIn } from '@sinkbox/records/mirror'
import type { Operation } from '../operation.ts'
import { parameterOf, segmentsOf } from '../paths.ts'
import { isIdName, nounKey } from '../words.ts'
import { listOf } from './paging.ts'
import { type Plan, type Planner, SEARCHES } from './plans.ts'
import { listPathIn, recordPathIn, requestPathIn } from './records.ts'

type Meaning = Pick<Route, 'does'> & { plan?: Plan }

export class RouteMaker {
  constructor(
    private readonly planner: Planner,
    private readonly names: Map<Plan, string>,
    private readonly schemas: Schemas,
  ) {}

  routeOf(operation: Operation): Route {
    const { status, reply, request, query, requiredHeaders: headers, isFromTraffic } = operation
    const records = this.planner.recordsIn(segmentsOf(operation.path))
    const { does, plan } = this.#sureMeaningOf(operation) ?? { does: 'guess', plan: records.at(-1)?.plan }
    const keys = records.flatMap((each) =>
      each.keys.map(([parameter, field]) => [parameter, `${this.names.get(each.plan)}.${field}`]),
    )
    const checks = isFromTraffic ? {} : { schema: request, query: query && this.#checked(query), headers }
    const route: Route = {
      does,
      resource: plan && this.names.get(plan),
      keys: Object.fromEntries(keys),
      status,
      request: checks,
      reply: { schema: reply },
    }
    if (!plan || does === 'guess' || does === 'answer') return route
    if (does === 'list') return this.#listing(route, operation, plan)

    const at = recordPathIn(this.schemas, reply, plan.noun)
    const requestAt =
      does === 'read' || does === 'delete' ? '' : requestPathIn(this.schemas, request, plan.noun, plan.schema)
    const idAt = does === 'create' ? this.#idPathIn(this.schemas.at(reply, at), plan) : undefined
    return {
      ...route,
      request: { at: requestAt || undefined, ...checks },
      reply: { at: at || undefined, idAt: idAt && (at ? `${at}.${idAt}` : idAt), schema: reply },
    }
  }

  /** The meaning that the path suggests, unless the operation's name or another path casts doubt on it. */
  #sureMeaningOf(operation: Operation): Meaning | undefined {
    const meaning = this.#meaningOf(operation)
    const { does, plan } = meaning ?? {}
    const { id = '', method, path } = operation
    if (does === 'answer') return saysChange(id) ? undefined : meaning
    if (does === 'list' || does === 'read') return method === 'POST' && saysChange(id) ? undefined : meaning
    if (does !== 'delete' && verbOf(id) === 'removal') return undefined
    return plan && this.planner.hasTwinAbove(plan, segmentsOf(path)) ? undefined : meaning
  }

  #meaningOf(operation: Operation): Meaning | undefined {
    const { method, path } = operation
    const segments = segmentsOf(path)
    const spot = this.planner.spotAt(segments)
    const plan = spot && this.planner.owners.get(spot)
    const last = segments.at(-1)?.replace(/.*:/, '') ?? ''
    if (spot && plan?.items.has(spot)) {
      const isMadeByPost = plan.collections.some(({ operations }) => operations.has('POST'))
      const does = ({ GET: 'read', DELETE: 'delete', PUT: isMadeByPost || plan.single ? 'update' : 'put' } as const)[
        method
      ]
      // A POST to a record may be an update, or anything else.
      return method === 'POST' && !this.planner.sendsFields(operation, plan.noun, plan.schema)
        ? undefined
        : { does: does ?? 'update', plan }
    }
    if (plan && method === 'POST') return { does: 'create', plan }
    if (plan && method === 'GET' && (!operation.reply || this.planner.listedSchemaOf(operation, plan.noun)))
      return { does: 'list', plan }
    if (SEARCHES.test(last) && (method === 'GET' || method === 'POST')) {
      const searched = this.#searchedBy(operation, segments)
      // A bare "query" may run any statement.
      if (searched || !/query/i.test(last)) return searched ? { does: 'list', plan: searched } : { does: 'answer' }
    }
    // Some APIs change things on a GET.
    const isRead = parameterOf(last) || verbOf(operation.id ?? '') === 'read' || !saysChange(last)
    return method === 'GET' && isRead ? { does: 'answer' } : undefined
  }

  #searchedBy(operation: Operation, segments: string[]): Plan | undefined {
    const above = this.planner.spotAt(segments.slice(0, -1))
    const beside = above && !segments.at(-2)?.includes('{') ? this.planner.owners.get(above) : undefined
    const plan =
      beside ??
      this.planner.plans.find(({ noun, items }) => items.size > 0 && nounKey(noun) === nounKey(segments.at(-2) ?? ''))
    return plan && !plan.single && this.planner.listedSchemaOf(operation, plan.noun) ? plan : undefined
  }

  #listing(
    route: Route,
    { reply, query, request, replyHeaders = [], isFromTraffic }: Operation,
    { noun }: Plan,
  ): Route {
    const at = listPathIn(this.schemas, reply, noun) ?? ''
    const parameters = [...this.schemas.propertiesOf(query), ...this.schemas.propertiesOf(request)]
    return {
      ...route,
      reply: { at: at || undefined, schema: reply },
      list: listOf(this.schemas, parameters, reply, at, replyHeaders, !isFromTraffic),
    }
  }

  /** Where a reply that is not the record has its id, as in `{ orderId }`. */
  #idPathIn(schema: Schema | undefined, { id, noun }: Plan): string | undefined {
    const names = this.schemas.propertiesOf(schema).map(([name]) => name)
    if (names.includes(id.at(-1) ?? '')) return undefined
    const ids = names.filter((name) => isIdName(name) && !name.includes('.'))
    return ids.find((name) => nameKey(name).startsWith(nounKey(noun))) ?? ids.find((name) => wordsIn(name).length === 1)
  }

  /** Lists and objects have many spellings in a query, so only plain values are checked. */
  #checked({ properties = {}, required }: Schema): Schema | undefined {
    const plain = Object.entries(properties).flatMap(([name, schema]) => {
      const { type, enum: choices } = this.schemas.shapeOf(schema)
      const isChecked =
        !name.includes('[') && (type === 'integer' || type === 'number' || (type === 'string' && choices))
      return isChecked ? [[name, choices ? { type, enum: choices } : { type }]] : []
    })
    const needed = required?.filter((name) => !name.includes('['))
    return plain.length > 0 || needed?.length ? { properties: Object.fromEntries(plain), required: needed } : undefined
  }
}
