import { remembered } from '@sinkbox/core'
import { type Effect, specOf } from '@sinkbox/kinds'
import type { Spool, Spooled } from '../memory/spool.ts'

/** Shorter bodies than these cost less than a read of the disk. */
const WORTH_SPOOLING = 1000

/** The bodies, joined by NUL. */
const spooledOf = new WeakMap<object, Spooled>()
/** Whoever reads one body mostly reads the others next. */
let latest: { spooled?: Spooled; bodies: string[] } = { bodies: [] }

/** The effects of one kind share their getters, and so one hidden class. */
const gettersFor = remembered((names: readonly string[]) => {
  const getters = names.map((name, position) => {
    function get(this: Effect) {
      const spooled = spooledOf.get(this)
      if (spooled !== latest.spooled) latest = { spooled, bodies: String(spooled?.read()).split('\0') }
      return latest.bodies[position]
    }
    return [name, { get, enumerable: true }] as const
  })
  return Object.fromEntries(getters)
})

/**
 * A copy of the effect whose long texts are in the spool, behind getters. They are its bulk, and a search reads few
 * of them. `length` is how many characters have left the heap.
 */
export function withBodiesSpooled(effect: Effect, spool: Spool): { effect: Effect; length: number } | undefined {
  const { bulk } = specOf(effect.kind)
  if (!bulk) return undefined
  const bodies = bulk.map((name) => String(Reflect.get(effect, name)))
  const joined = bodies.join('\0')
  // UTF-8 can't hold half of a surrogate pair.
  const isPlain = (body: string) => !body.includes('\0') && body.isWellFormed()
  const spooled = joined.length >= WORTH_SPOOLING && bodies.every(isPlain) ? spool.put(joined) : undefined
  if (!spooled) return undefined

  // Turning the effect's own fields into getters would make it a hash table, at five times the size.
  const copy = Object.fromEntries(Object.entries(effect).filter(([name]) => !bulk.includes(name)))
  // A link or a code is a slice of a body, and would keep all of it alive.
  for (const name of ['links', 'anchors', 'codes'])
    if (name in copy) copy[name] = JSON.parse(JSON.stringify(copy[name]))
  spooledOf.set(copy, spooled)
  return { effect: Object.defineProperties(copy, gettersFor(bulk)) as Effect, length: joined.length }
}
