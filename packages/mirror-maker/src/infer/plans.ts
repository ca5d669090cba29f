// Finds the resources: the things that are created at one path, and then read at another.
import { valueAt } from '@sinkbox/core'
import { nameKey, type Schema, type Schemas } from '@sinkbox/records/mirror'
import type { Operation } from '../operation.ts'
import { isVersion, parameterOf, parametersIn, segmentsOf, shapeOf } from '../paths.ts'
import { isSuccess } from '../traffic/exchange.ts'
import { isObject } from '../traffic/values.ts'
import { isPlural, nounKey } from '../words.ts'
import { fieldBySamples, fieldsFor, listPathIn, recordPathIn, requestPathIn } from './records.ts'

/** The operations at one path, by method. */
export interface Spot {
  segments: string[]
  operations: Map<string, Operation>
}

/** A resource, before it has a name. */
export interface Plan {
  noun: string
  schema?: Schema
  id: string[]
  single?: boolean
  /** Where one record is, and the fields that the parameters at the end stand for. */
  items: Map<Spot, string[]>
  /** Where records are listed or created. */
  collections: Spot[]
}

const CALLER = /^(?:user|me|self|whoami|myself|viewer|profile)$/i
export const SEARCHES = /^_?(?:search|find|lookup|filter|list|query)$/i

const nounOf = (segments: string[]) =>
  segments.findLast((segment) => !segment.includes('{') && !isVersion(segment)) ?? 'items'

export class Planner {
  readonly plans: Plan[] = []
  readonly spots = new Map<string, Spot>()
  /** Of the spots that are a resource's. */
  readonly owners = new Map<Spot, Plan>()

  constructor(
    operations: readonly Operation[],
    private readonly schemas: Schemas,
  ) {
    for (const operation of operations) {
      const segments = segmentsOf(operation.path)
      const spot = this.spotAt(segments) ?? { segments, operations: new Map() }
      if (!spot.operations.has(operation.method)) spot.operations.set(operation.method, operation)
      this.spots.set(shapeOf(segments), spot)
    }
    const spots = [...this.spots.values()].sort((a, b) => a.segments.length - b.segments.length)
    for (const spot of spots) this.#planItem(spot)
    for (const spot of spots) if (!this.owners.has(spot)) this.#planCollection(spot)
    for (const plan of [...this.plans]) this.#mergeView(plan)
    for (const spot of spots) if (!this.owners.has(spot)) this.#planSingle(spot)
  }

  spotAt(segments: readonly string[]): Spot | undefined {
    return this.spots.get(shapeOf(segments))
  }

  /** The records that a path names, outermost first, each with its parameters and their fields. */
  recordsIn(segments: readonly string[]): { plan: Plan; keys: [parameter: string, field: string][]; length: number }[] {
    // In `/orders/{id}:cancel`, the parameter is the order's too.
    const bare = segments.map((segment) => segment.replace(/(?<=\}):\w+$/, ''))
    return bare.flatMap((_, position) => {
      const start = bare.slice(0, position + 1)
      const spot = this.spotAt(start)
      const plan = spot && this.owners.get(spot)
      const fields = spot && plan?.items.get(spot)
      if (!plan || !fields?.length) return []
      const keys = start
        .slice(-fields.length)
        .map((segment, at): [string, string] => [parameterOf(segment) ?? '', fields[at] ?? ''])
      return [{ plan, keys, length: start.length }]
    })
  }

  /** `/customers/{id}/orders` may well hold the very records of `/orders`, which nothing here keeps in step. */
  hasTwinAbove(plan: Plan, segments: readonly string[]): boolean {
    const [outermost] = this.recordsIn(segments)
    if (!outermost || outermost.plan === plan || !plan.schema?.$ref) return false
    const spot = this.spotAt([...segments.slice(0, outermost.length - outermost.keys.length - 1), plan.noun, '{id}'])
    const twin = spot && this.owners.get(spot)
    return twin !== plan && twin?.schema?.$ref === plan.schema.$ref
  }

  recordSchemaOf(operation: Operation | undefined, noun: string): Schema | undefined {
    const schema = this.schemas.at(operation?.reply, recordPathIn(this.schemas, operation?.reply, noun))
    return this.schemas.shapeOf(schema).properties && schema
  }

  listedSchemaOf(operation: Operation | undefined, noun: string): Schema | undefined {
    const path = listPathIn(this.schemas, operation?.reply, noun)
    return path === undefined ? undefined : (this.schemas.shapeOf(this.schemas.at(operation?.reply, path)).items ?? {})
  }

  /** Whether a request has any of a record's fields. It is undefined if either schema names none. */
  sendsFields({ request }: Operation, noun: string, record: Schema | undefined): boolean | undefined {
    const namesIn = (schema?: Schema) => this.schemas.propertiesOf(schema).map(([name]) => nameKey(name))
    const fields = namesIn(record)
    const sent = namesIn(this.schemas.at(request, requestPathIn(this.schemas, request, noun, record)))
    return fields.length > 0 && sent.length > 0 ? sent.some((name) => fields.includes(name)) : undefined
  }

  #add(plan: Plan): void {
    this.plans.push(plan)
    for (const spot of [...plan.items.keys(), ...plan.collections]) this.owners.set(spot, plan)
  }

  #planItem(spot: Spot): void {
    const { segments, operations } = spot
    const start = segments.findLastIndex((segment) => !parameterOf(segment)) + 1
    const parameters = segments.slice(start).map((segment) => parameterOf(segment) ?? '')
    if (parameters.length === 0 || this.recordsIn(segments).some(({ length }) => length > start)) return
    const noun = nounOf(segments)
    const collection = this.spotAt(segments.slice(0, start))
    const [read, create] = [operations.get('GET'), collection?.operations.get('POST')]
    const isListing = read && !create && this.schemas.shapeOf(read.reply).items !== undefined
    const answering = [read, operations.get('PATCH'), operations.get('PUT'), create].find((each) =>
      this.recordSchemaOf(each, noun),
    )
    const listed = this.listedSchemaOf(collection?.operations.get('GET'), noun)
    if (isListing || !(answering ?? create ?? (operations.has('PUT') ? undefined : listed))) return

    const request = (create ?? operations.get('PUT'))?.request
    const given = this.schemas.at(request, recordPathIn(this.schemas, request, noun))
    const schema =
      this.recordSchemaOf(answering, noun) ?? (this.schemas.shapeOf(listed).properties ? listed : undefined)
    const id = parameters.map((parameter, position) => {
      const candidates = fieldsFor(this.schemas, schema ?? given, parameter, noun).map(({ field }) => field)
      const samples = this.#samplesOf(spot, noun, position - parameters.length)
      const isLast = position === parameters.length - 1
      const sure = fieldsFor(this.schemas, schema ?? given, parameter, noun).find(({ isSure }) => isSure)?.field
      return (
        fieldBySamples(candidates, samples) ??
        (isLast ? candidates[0] : sure) ??
        (isLast && /id$/i.test(parameter) ? 'id' : parameter.replaceAll('.', '_'))
      )
    })
    const collections = collection && !this.owners.has(collection) ? [collection] : []
    this.#add({ noun, schema, id, items: new Map([[spot, id]]), collections })
  }

  /** `place` counts from the last parameter of the path, which is -1. */
  #samplesOf({ operations }: Spot, noun: string, place: number) {
    return [...operations.values()].flatMap(({ samples = [], reply, path }) => {
      const at = recordPathIn(this.schemas, reply, noun)
      const shift = parametersIn(path).length - parametersIn(segmentsOf(path).join('/')).length
      return samples.filter(isSuccess).flatMap(({ values, reply: body }) => {
        const record = at ? valueAt(body, at) : body
        return isObject(record) ? { value: values.at(place - shift) ?? '', record } : []
      })
    })
  }

  #areAlike(a: Schema | undefined, b: Schema | undefined): boolean {
    const [left = [], right = []] = [a, b].map((each) => this.schemas.propertiesOf(each).map(([name]) => name))
    const shared = left.filter((name) => right.includes(name)).length
    return shared > 0 && shared >= 0.8 * Math.min(left.length, right.length)
  }

  /** A path with no item under it may hold the records of a resource that lives elsewhere, or its own. */
  #planCollection(spot: Spot): void {
    const { segments, operations } = spot
    const noun = segments.at(-1) ?? ''
    if (noun.includes('{') || SEARCHES.test(noun)) return
    const [create, list] = [operations.get('POST'), operations.get('GET')]
    const [made, listed] = [this.recordSchemaOf(create, noun), this.listedSchemaOf(list, noun)]
    const isBatch = this.schemas.shapeOf(create?.reply).items !== undefined
    const ids = fieldsFor(this.schemas, made ?? listed, 'id', noun).map(({ field }) => field)
    const creates =
      create &&
      !isBatch &&
      this.sendsFields(create, noun, made ?? listed) !== false &&
      isPlural(noun) &&
      (listed || (made && ids.length > 0 && (create.status === 201 || create.isFromTraffic)))
    if (!creates && !listed) return

    const above = this.recordsIn(segments).map(({ plan }) => plan)
    const nearness = ({ items }: Plan) =>
      Math.max(
        ...[...items.keys()].map((item) =>
          shapeOf(item.segments)
            .split('/')
            .findIndex((each, at) => each !== shapeOf(segments).split('/')[at]),
        ),
      )
    const homes = this.plans.filter(
      (plan) =>
        plan.items.size > 0 &&
        nounKey(plan.noun) === nounKey(noun) &&
        !above.includes(plan) &&
        this.#areAlike(plan.schema, made ?? listed),
    )
    const [home] = homes.sort((a, b) => nearness(b) - nearness(a))
    // Under another record, a list of things that are made elsewhere shows some relation that nothing here keeps.
    const isItsHome =
      home &&
      (creates ||
        [...home.items.keys()].some((item) =>
          above.every((plan) => this.recordsIn(item.segments).some((each) => each.plan === plan)),
        ))
    if (home && isItsHome && !(create && !creates)) {
      home.collections.push(spot)
      this.owners.set(spot, home)
    } else if (creates || (!home && !create && list?.isFromTraffic && ids.length > 0)) {
      this.#add({ noun, schema: made ?? listed, id: [ids[0] ?? 'id'], items: new Map(), collections: [spot] })
    }
  }

  /** `/users/by_email/{email}` is another way to a record of `/users`. */
  #mergeView(view: Plan): void {
    const isMade = ({ collections }: Plan) => collections.some(({ operations }) => operations.has('POST'))
    const [item] = view.items.keys()
    if (!item || isMade(view) || !view.schema?.$ref) return
    const above = (spot: Spot) =>
      this.recordsIn(spot.segments)
        .map(({ plan }) => plan)
        .slice(0, -1)
    const isBeside = (other: Spot) => above(item).every((plan) => above(other).includes(plan))
    const homes = this.plans.filter(
      (plan) => isMade(plan) && plan.schema?.$ref === view.schema?.$ref && [...plan.items.keys()].some(isBeside),
    )
    const isNamesake = homes.every(({ noun }) => nounKey(noun) === nounKey(view.noun))
    if (view.collections.length > 0 && !isNamesake) return
    const fields = this.schemas.propertiesOf(view.schema).map(([name]) => nameKey(name))
    const [home] = homes
    if (!home || homes.length > 1 || !view.id.every((field) => fields.includes(nameKey(field)))) return
    home.items.set(item, view.id)
    home.collections.push(...view.collections)
    for (const spot of [item, ...view.collections]) this.owners.set(spot, home)
    this.plans.splice(this.plans.indexOf(view), 1)
  }

  /** The caller, or something that can be read and changed but has no id, such as settings. */
  #planSingle(spot: Spot): void {
    const { segments, operations } = spot
    const noun = segments.at(-1) ?? ''
    const read = operations.get('GET')
    const schema = this.recordSchemaOf(read, noun)
    if (!schema || noun.includes('{') || this.schemas.shapeOf(read?.reply).items) return
    const isCaller =
      CALLER.test(noun) &&
      !segments.join().includes('{') &&
      read?.samples &&
      !this.plans.some((plan) => plan.noun === 'caller')
    const isSettings =
      (operations.has('PUT') || operations.has('PATCH')) &&
      !operations.has('DELETE') &&
      !this.listedSchemaOf(read, noun)
    if (isCaller || isSettings)
      this.#add({
        noun: isCaller ? 'caller' : noun,
        schema,
        id: [],
        single: true,
        items: new Map([[spot, []]]),
        collections: [],
      })
  }
}
