import { test as base, expect as baseExpect, type TestInfo } from '@playwright/test'
import type { Box } from '@sinkbox/client'
import { closeAll, throwAll } from '@sinkbox/client/internal'
import { openBox, openServer, type SinkboxFixtures, unreported } from './fixtures.ts'
import { toHaveSent } from './to-have-sent.ts'

export interface SinkboxOptions {
  /** The server that the app sends to. Without it and without `SINKBOX_URL`, each worker starts one. */
  sinkboxUrl: string | undefined
}

/** The sandboxes of the test that is running. A worker runs one at a time, and none during `beforeAll`. */
let running: { info: TestInfo; boxes: Box[] } | undefined

/**
 * A worker's fixture is set up during the first test that needs it, and its sandbox must outlive that test. Playwright
 * has no public way to tell, but such a fixture has a time slot of its own. In doubt, a sandbox is left to the worker.
 */
function isOnTestsTime(info: TestInfo): boolean {
  const runnable = Reflect.get(info, '_timeoutManager')?._running?.runnable
  return runnable !== undefined && runnable.fixture?.slot === undefined
}

function collect(box: Box): void {
  if (running && isOnTestsTime(running.info)) running.boxes.push(box)
}

async function closeAfterTest(boxes: Box[], info: TestInfo): Promise<void> {
  throwAll(unreported(await closeAll(boxes), info.errors.length > 0))
}

type TestFixtures = Pick<SinkboxFixtures, 'box'>
type WorkerFixtures = Pick<SinkboxFixtures, 'sinkbox'> & SinkboxOptions

const closingSandboxes: typeof base = base.extend<{ sinkboxTestEnd: undefined }>({
  sinkboxTestEnd: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use, info) => {
      const boxes: Box[] = []
      running = { info, boxes }
      await use(undefined)
      running = undefined
      await closeAfterTest(boxes, info)
    },
    { auto: true, box: true },
  ],
})

export const test = closingSandboxes.extend<TestFixtures, WorkerFixtures>({
  sinkboxUrl: [undefined, { scope: 'worker', option: true }],
  sinkbox: [
    async ({ sinkboxUrl }, use) => {
      const sinkbox = await openServer(sinkboxUrl)
      await use(sinkbox.observed(collect))
      await sinkbox.close()
    },
    { scope: 'worker' },
  ],
  async box({ sinkbox }, use, info) {
    const box = await openBox(sinkbox, info.title, info.timeout)
    await use(box)
    await closeAfterTest([box], info).finally(async () => {
      await info.attach('Sinkbox timeline', { body: await box.timeline().catch(String), contentType: 'text/plain' })
    })
  },
})

export const expect = baseExpect.extend({ toHaveSent })
export type { SinkboxFixtures }
