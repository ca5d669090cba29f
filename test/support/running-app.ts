import { start } from 'sinkbox'
import { test as base } from 'sinkbox/vitest'

/** `app` has the fixed credentials of a program that was running before any test began. `a` and `b` are two tests'. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
  async server({}, use) {
    await using server = await start({ onWarning() {} })
    await use(server)
  },
  app: async ({ server }, use) => use(await server.attach()),
  a: async ({ server }, use) => use(await server.sandbox()),
  b: async ({ server }, use) => use(await server.sandbox()),
})
