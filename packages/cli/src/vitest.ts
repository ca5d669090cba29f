import { type Box, connect, type Sinkbox } from '@sinkbox/client'
import { test as base, type TestAPI } from 'vitest'
import { start } from './start.ts'

export interface SinkboxFixtures {
  /** One server for each worker, or the one at `SINKBOX_URL`. */
  sinkbox: Sinkbox
  /** This test's own sandbox. It is closed after the test, which checks every upper bound again. */
  box: Box
}

export const test: TestAPI<SinkboxFixtures> = base.extend<SinkboxFixtures>({
  sinkbox: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const sinkbox = await (process.env.SINKBOX_URL ? connect() : start())
      await use(sinkbox)
      await sinkbox.close()
    },
    { scope: 'worker' },
  ],
  async box({ sinkbox, task }, use) {
    const deadline = task.timeout > 0 ? Date.now() + task.timeout : undefined
    const box = await sinkbox.sandbox({ name: task.name.slice(0, 1000), deadline })
    await use(box)
    await box.close()
  },
})

export const it = test
