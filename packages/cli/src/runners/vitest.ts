import { test as base, expect, type TestAPI } from 'vitest'
import { openBox, openServer, type SinkboxFixtures } from './fixtures.ts'
import { type SinkboxMatchers, toHaveSent } from './to-have-sent.ts'

declare module 'vitest' {
  // biome-ignore lint/suspicious/noExplicitAny: Vitest's own declaration has this parameter.
  interface Matchers<T = any> extends SinkboxMatchers {}
}

expect.extend({ toHaveSent })

export const test: TestAPI<SinkboxFixtures> = base.extend<SinkboxFixtures>({
  sinkbox: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const sinkbox = await openServer()
      await use(sinkbox)
      await sinkbox.close()
    },
    { scope: 'worker' },
  ],
  async box({ sinkbox, task }, use) {
    const box = await openBox(sinkbox, task.name, task.timeout)
    await use(box)
    await box.close()
  },
})

export const it = test
export type { SinkboxFixtures }
export { expect }
