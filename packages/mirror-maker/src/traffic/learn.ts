import { type Json, own } from '@sinkbox/core'
import { Mirror, type MirrorFile, type Resource, type Schemas } from '@sinkbox/records/mirror'
import { nounKey } from '../words.ts'
import { type Exchange, isSuccess } from './exchange.ts'
import { learnChanges } from './learn-changes.ts'
import { learnFields } from './learn-fields.ts'
import { learnLists } from './learn-lists.ts'
import { learnRefusals } from './learn-refusals.ts'
import { Ledger, type Step } from './ledger.ts'
import type { Privacy } from './privacy.ts'
import { schemaOf } from './shapes.ts'
import { isObject, isScalar } from './values.ts'

/** A field that is sent as an id, and comes back as the whole record with that id. */
function learnEmbeds(resource: Resource, steps: Step[], ledger: Ledger): void {
  for (const {
    sent,
    records: [after],
  } of steps) {
    for (const [field, value] of Object.entries(sent)) {
      const [[id], [whole]] = [[value].flat(), [own(after, field)].flat()]
      if (!isScalar(id) || !isObject(whole)) continue
      const alike = ledger.entries.filter(
        ({ data }) => data.id === whole.id && Object.keys(whole).every((key) => key in data),
      )
      const other = alike.find((entry) => nounKey(entry.resource) === nounKey(field)) ?? alike[0]
      if (other) resource.embeds = { ...resource.embeds, [field]: other.resource }
    }
  }
}

/** Traffic has the last word on a record's fields, and one schema then serves every route that gives the record. */
function learnSchema(
  file: MirrorFile,
  name: string,
  resource: Resource,
  records: Json[],
  described: Set<string>,
  schemas: Schemas,
  privacy: Privacy,
): void {
  const routes = Object.entries(file.routes).filter(([, route]) => route.resource === name && route.does !== 'guess')
  const seen = schemaOf(records, privacy, 2)
  const known = schemas.shapeOf(resource.schema)
  const isDescribed = routes.some(([route]) => described.has(route))
  if (isDescribed && known.properties) {
    for (const [field, schema] of Object.entries(seen.properties ?? {})) known.properties[field] ??= schema
    return
  }
  // A field that the session never sent may well be kept by the real API.
  file.schemas[name] = { ...seen, additionalProperties: true }
  resource.schema = { $ref: `#/schemas/${name}` }
  for (const [routeName, { reply, does }] of routes) {
    if (described.has(routeName) || !reply?.schema) continue
    const at = [reply.at ?? [], does === 'list' ? '0' : []].flat().join('.')
    const place =
      schemas.at(reply.schema, at) ?? Object.assign(schemas.at(reply.schema, reply.at) ?? {}, { items: {} }).items
    if (does === 'delete' || reply.idAt) continue
    for (const key of Object.keys(place)) Reflect.deleteProperty(place, key)
    Object.assign(place, resource.schema)
  }
}

/** Adds to the file what its traffic teaches. `described` names the routes that a description has. */
export function learn(
  file: MirrorFile,
  exchanges: readonly Exchange[],
  described: Set<string>,
  schemas: Schemas,
  privacy: Privacy,
): void {
  const ledger = new Ledger(new Mirror(file), exchanges)
  const { steps, entries } = ledger
  const { resources, routes } = file
  const origin = exchanges[0]?.origin ?? ''
  const caller = entries.find(({ resource }) => resource === 'caller')?.first

  for (const [name, resource] of Object.entries(resources)) {
    const own = steps.filter(
      ({ route, exchange }) => route?.resource === name && route.does !== 'guess' && isSuccess(exchange),
    )
    const births = entries.flatMap((entry) => {
      const step = entry.isMadeHere ? own.find((each) => each.entry === entry) : undefined
      return entry.resource === name && entry.first ? { entry, record: entry.first, step } : []
    })
    if (births.length === 0) continue
    learnSchema(
      file,
      name,
      resource,
      own.flatMap(({ records }) => records),
      described,
      schemas,
      privacy,
    )
    learnEmbeds(resource, own, ledger)
    learnFields({ resource, resources, births, steps: own, caller, privacy, origin })
  }

  for (const [name, route] of Object.entries(routes)) {
    const successes = steps.filter((step) => step.name === name && isSuccess(step.exchange))
    const [first] = successes
    const resource = own(resources, route.resource ?? '')
    if (!first) continue
    if (resource && /update|put|guess/.test(route.does)) learnChanges(name, route, resource, steps, privacy)
    const { reply } = first.exchange
    const givesRecord = first.records.some((record) => first.entry?.address.every(([field]) => field in record))
    if (reply === undefined && first.exchange.method !== 'GET')
      route.reply = first.exchange.status === 204 ? undefined : { isEmpty: true }
    else if (route.does === 'action' && givesRecord && !described.has(name)) route.reply = {}
    else if (reply !== undefined && /answer|guess/.test(route.does)) route.reply = { body: privacy.safe(reply, '') }
    const isRepeat = (step: Step, position: number) =>
      successes.slice(0, position).some(({ entry }) => entry === step.entry)
    if (route.does === 'delete' && successes.some(isRepeat)) route.ignoresMissing = true
  }
  learnRefusals(file, steps, privacy)
  learnLists(file, steps, described, privacy)
}
