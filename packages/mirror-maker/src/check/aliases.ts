// A mirror makes other ids than the real API did. These are the pairs.
import { type Json, type JsonObject, own, valueAt } from '@sinkbox/core'
import type { Mirror } from '@sinkbox/records/mirror'
import type { Step } from '../traffic/ledger.ts'
import { isObject, isScalar } from '../traffic/values.ts'

/** A shorter one might be any other value too. */
const LONG_ENOUGH = 6

export class Aliases {
  /** By resource, field and real value. */
  readonly #ours = new Map<string, Json>()
  readonly #pairs = new Set<string>()
  readonly #long = new Map<string, Json>()

  constructor(private readonly mirror: Mirror) {}

  /** The two records are the same one. Only an id that the server made can differ. */
  note({ route, sent }: Step, real: JsonObject, ours: JsonObject): void {
    const resource = route?.resource ?? ''
    for (const field of [...this.mirror.resource(resource).id, 'id'].filter((each) => !(each in sent))) {
      const [from, to] = [valueAt(real, field), valueAt(ours, field)]
      if (!isScalar(from) || !isScalar(to)) continue
      this.#ours.set(`${resource}.${field} ${from}`, to as Json)
      this.#pairs.add(`${field.split('.').at(-1)} ${from} ${to}`)
      if (String(from).length >= LONG_ENOUGH) this.#long.set(String(from), to as Json)
    }
  }

  /** `path` is where the two stand in their replies. */
  areSame(path: string, real: Json, ours: unknown): boolean {
    const name = path.split('.').findLast((key) => !/^\d+$/.test(key)) ?? ''
    const isPair = [name, /id$|ids$/i.test(name) && 'id'].some((each) => this.#pairs.has(`${each} ${real} ${ours}`))
    const isLong = this.#long.has(String(real)) && String(this.#long.get(String(real))) === String(ours)
    return isPair || isLong || real === '[masked]' || JSON.stringify(real) === JSON.stringify(ours)
  }

  pathOf({ name, route, params = {}, exchange }: Step): string {
    if (!name) return exchange.path
    const template = (this.mirror.file.basePath ?? '') + name.slice(name.indexOf(' ') + 1)
    return template.replace(/\{([^{}]+)\}/g, (_all, parameter) => {
      const value = params[parameter] ?? ''
      return encodeURIComponent(String(this.#ours.get(`${own(route?.keys, parameter)} ${value}`) ?? value))
    })
  }

  /** A body or a query, with the mirror's ids in it. */
  translated(value: Json, resource: string, name = ''): Json {
    if (Array.isArray(value)) return value.map((item) => this.translated(item, resource, name))
    if (isObject(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, member]) => [key, this.translated(member, resource, key)]),
      )
    const { references, embeds } = this.mirror.resource(resource)
    const other = own({ ...references, ...embeds }, name)
    return (other && this.#ours.get(`${other}.id ${value}`)) ?? this.#long.get(String(value)) ?? value
  }
}
