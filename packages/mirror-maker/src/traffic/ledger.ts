// Follows a recorded session through a mirror's routes, and keeps what it shows of each record.
import { type JsonObject, valueAt } from '@sinkbox/core'
import { type Address, addressesIn, type Match, type Mirror, withValueAt } from '@sinkbox/records/mirror'
import { type Exchange, isSuccess } from './exchange.ts'
import { isObject } from './values.ts'

/** One record of the real API. */
export interface Entry {
  resource: string
  /** As it was last seen. */
  data: JsonObject
  /** As it was when it was made, or first seen. A record that only a path has named has none. */
  first?: JsonObject
  address: Address
  /** The records that it is under, by resource. */
  above: Record<string, Entry>
  scope: Record<string, string>
  isMadeHere: boolean
  isDeleted?: boolean
}

export interface Step extends Partial<Match> {
  exchange: Exchange
  above: Record<string, Entry>
  /** The record that it names or makes. */
  entry?: Entry
  before?: JsonObject
  /** The fields of the request, out of their envelope. */
  sent: JsonObject
  /** Those of the answer. */
  records: JsonObject[]
  /** For a list or a failure: the records that were there to be found, oldest first, as they were then. */
  known: { entry: Entry; data: JsonObject }[]
  /** It reads something that was there before the session, and that no earlier step has shown. */
  isFirstSight?: boolean
}

const within = (body: unknown, at?: string) => (at ? valueAt(body, at) : body)

export function recordsIn(body: unknown, route: Match['route'] | undefined): JsonObject[] {
  return [within(body, route?.reply?.at)].flat().filter(isObject)
}

export class Ledger {
  readonly entries: Entry[] = []
  readonly steps: Step[]

  constructor(
    private readonly mirror: Mirror,
    exchanges: readonly Exchange[],
  ) {
    this.steps = exchanges.map((exchange) => this.#follow(exchange))
  }

  #among(resource: string, above: Record<string, Entry>): Entry[] {
    const isUnder = (entry: Entry) =>
      Object.entries(above).every(([name, other]) => (entry.above[name] ?? other) === other)
    return this.entries.filter((entry) => entry.resource === resource && isUnder(entry))
  }

  #find(resource: string, address: Address, above: Record<string, Entry>): Entry | undefined {
    return this.#among(resource, above).findLast(({ data }) =>
      address.every(([field, value]) => String(valueAt(data, field)) === value),
    )
  }

  #add(resource: string, address: Address, place: Pick<Entry, 'above' | 'scope'>, isMadeHere = false): Entry {
    const data = address.reduce(
      (row, [field, value]) =>
        withValueAt(row, field, /^[1-9]\d{0,14}$/.test(value) ? Number(value) : value) as JsonObject,
      {},
    )
    const entry = { resource, data, address, ...place, isMadeHere }
    this.entries.push(entry)
    return entry
  }

  #addressOf(resource: string, record: JsonObject): Address {
    return this.mirror.resource(resource).id.map((field) => [field, String(valueAt(record, field))])
  }

  #follow(exchange: Exchange): Step {
    const match = this.mirror.match(exchange.method, exchange.path)
    const sent = within(exchange.body, match?.route.request?.at)
    const step: Step = { exchange, ...match, above: {}, sent: isObject(sent) ? sent : {}, records: [], known: [] }
    if (!match) return step
    const { resource = '', does } = match.route
    const { records: named, scope } = addressesIn(match)
    const isOk = isSuccess(exchange)
    if (this.mirror.resource(resource).single) named.set(resource, [])

    for (const [name, address] of named) {
      const isPut = name === resource && does === 'put' && exchange.status === 201
      // A conflict shows that the record is there, too.
      const isThere = isOk || (exchange.status !== 404 && does !== 'read')
      const entry =
        this.#find(name, address, step.above) ??
        (isThere ? this.#add(name, address, { above: step.above, scope }, isPut) : undefined)
      if (name === resource) step.entry = entry
      else if (entry) step.above = { ...step.above, ...entry.above, [name]: entry }
    }
    step.before = step.entry?.first && !step.entry.isDeleted ? step.entry.data : undefined
    const place = { above: step.above, scope }
    const live = () => this.#among(resource, step.above).filter(({ isDeleted }) => !isDeleted)
    if (does === 'list' || !isOk) step.known = live().map((entry) => ({ entry, data: entry.data }))
    if (!isOk || does === 'answer') return step

    step.records = does === 'delete' ? [] : recordsIn(exchange.reply, match.route)
    if (does === 'delete') {
      for (const entry of this.entries)
        if (step.entry && (entry === step.entry || entry.above[resource] === step.entry)) entry.isDeleted = true
      return step
    }
    const [record] = step.records
    if (does === 'create' && record) step.entry = this.#add(resource, this.#addressOf(resource, record), place, true)
    for (const each of does === 'list' ? step.records : record && step.entry ? [record] : []) {
      const address = this.#addressOf(resource, each)
      const entry =
        does === 'list'
          ? (this.#find(resource, address, step.above) ?? this.#add(resource, address, place))
          : (step.entry as Entry)
      // An action may answer with something other than its record.
      if (
        (does === 'guess' || does === 'action') &&
        !entry.address.every(([field, value]) => String(valueAt(each, field)) === value)
      )
        continue
      const isRead = does === 'list' || does === 'read'
      step.isFirstSight ||= isRead && !entry.first
      entry.first ??=
        isRead || entry.isMadeHere
          ? each
          : Object.fromEntries(Object.entries(each).filter(([name]) => !(name in step.sent)))
      entry.data = { ...entry.data, ...each }
      entry.above = { ...step.above, ...entry.above }
    }
    return step
  }
}
