import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { remembered } from '@sinkbox/core'
import { type Effect, specOf } from '@sinkbox/kinds'

/** The bodies, joined by NUL and deflated. A string of bytes weighs less than a Buffer. */
const packed = new WeakMap<object, string>()
/** Whoever reads one body mostly reads the others next. */
let latest = { bytes: '', bodies: [] as string[] }

/** The effects of one kind share their getters, and so one hidden class. */
const gettersFor = remembered((names: readonly string[]) => {
  const getters = names.map((name, position) => {
    function get(this: Effect) {
      const bytes = packed.get(this) ?? ''
      if (bytes !== latest.bytes)
        latest = { bytes, bodies: String(inflateRawSync(Buffer.from(bytes, 'latin1'))).split('\0') }
      return latest.bodies[position]
    }
    return [name, { get, enumerable: true }] as const
  })
  return Object.fromEntries(getters)
})

/** Keeps an effect's long texts compressed, behind getters. They are its bulk, and a search reads few of them. */
export function packBodies(effect: Effect): void {
  const { bulk } = specOf(effect.kind)
  if (!bulk) return
  const bodies = bulk.map((name) => String(Reflect.get(effect, name)))
  const joined = bodies.join('\0')
  // UTF-8 can't hold half of a surrogate pair.
  if (joined.length < 2000 || bodies.some((body) => body.includes('\0') || !body.isWellFormed())) return
  packed.set(
    effect,
    deflateRawSync(joined, { level: 1, memLevel: 4, windowBits: 14, chunkSize: 4096 }).toString('latin1'),
  )
  Object.defineProperties(effect, gettersFor(bulk))
  if (!('links' in effect)) return
  // A link is a slice of a body, and would keep all of it alive.
  const { links, anchors } = effect
  Object.assign(effect, JSON.parse(JSON.stringify({ links, anchors })))
}
