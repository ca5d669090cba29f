import type { Box, Sinkbox } from '@sinkbox/client'
import { closeAll, throwAll } from '@sinkbox/client/internal'
import { test as base, expect, type TestAPI, type TestContext } from 'vitest'
import { openBox, openServer, type SinkboxFixtures, unreported } from './fixtures.ts'
import { type SinkboxMatchers, toHaveSent } from './to-have-sent.ts'

declare module 'vitest' {
  // biome-ignore lint/suspicious/noExplicitAny: Vitest's own declaration has this parameter.
  interface Matchers<T = any> extends SinkboxMatchers {}
}

expect.extend({ toHaveSent })

/** Fixtures that no test asks for. They collect the sandboxes that are to be closed. */
interface Collectors {
  sinkboxWorkerBoxes: Box[]
  sinkboxFileEnd: undefined
  sinkboxTestEnd: { close(boxes: Box[]): Promise<void> }
}

/** Vitest has no public way to read `isolate`, without which a worker goes on to further files. */
function workerEndsWithFile(): boolean {
  return Reflect.get(globalThis, '__vitest_worker__')?.config.isolate === true
}

/**
 * Gives a test, its hooks and its fixtures a `sinkbox` of their own, so that concurrent tests are told apart. Vitest
 * assigns the worker's to the context, if and when one of them asks for it.
 */
function observeSandboxes(context: TestContext & Partial<SinkboxFixtures>, observer: (box: Box) => void): void {
  // A retry has the context of the attempt before it.
  let handle = context.sinkbox?.observed(observer)
  Object.defineProperty(context, 'sinkbox', {
    configurable: true,
    enumerable: true,
    get: () => handle,
    set(server: Sinkbox) {
      handle = server.observed(observer)
    },
  })
}

export const test: TestAPI<SinkboxFixtures> = base.extend<SinkboxFixtures & Collectors>({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
  sinkboxWorkerBoxes: [({}, use) => use([]), { scope: 'worker' }],
  sinkboxFileEnd: [
    async ({ sinkboxWorkerBoxes }, use) => {
      await use(undefined)
      // Vitest 4 has its result before it tears a worker down, so the end of the file is the last chance to fail the run.
      // Vitest 3 gives a file's fixture none of the worker's, and does wait for the teardown.
      if (!sinkboxWorkerBoxes) return
      throwAll(
        await closeAll(sinkboxWorkerBoxes, (box) => (workerEndsWithFile() ? box.release() : box.closeIfBroken())),
      )
    },
    { scope: 'file', auto: true },
  ],
  sinkboxTestEnd: [
    async ({ task, onTestFinished }, use) => {
      const boxes: Box[] = []
      observeSandboxes(task.context, (box) => boxes.push(box))
      const errorsOfEarlierAttempts = task.result?.errors?.length ?? 0
      let isFinished = false
      onTestFinished(() => {
        isFinished = true
      })

      const errors: Error[] = []
      await use({ close: async (some) => void errors.push(...(await closeAll(some))) })
      errors.push(...(await closeAll(boxes)))

      const hasFailed = (task.result?.errors?.length ?? 0) > errorsOfEarlierAttempts
      const report = () => throwAll(unreported(errors, hasFailed))
      // Vitest runs a teardown that throws once more, and reports it twice. Only under `aroundEach` is the hook past.
      if (isFinished) report()
      else onTestFinished(report)
    },
    { auto: true },
  ],
  sinkbox: [
    async ({ sinkboxWorkerBoxes }, use) => {
      const sinkbox = await openServer()
      await use(sinkbox.observed((box) => sinkboxWorkerBoxes.push(box)))
      await sinkbox.close().catch((error: Error) => {
        // Without `isolate`, nothing else would show it.
        process.stderr.write(`sinkbox: ${error.message}\n`)
        throw error
      })
    },
    { scope: 'worker' },
  ],
  async box({ sinkbox, sinkboxTestEnd, task }, use) {
    const box = await openBox(sinkbox, task.name, task.timeout)
    await use(box)
    await sinkboxTestEnd.close([box])
  },
})

export const it = test
export type { SinkboxFixtures }
export { expect }
