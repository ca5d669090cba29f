// What the entry points of all test runners share.
import { type Box, connect } from '@sinkbox/client'
import { Api, closeAll, Sinkbox, throwAll, verdictOf } from '@sinkbox/client/internal'
import { start } from '../server/start.ts'

export interface SinkboxFixtures {
  /** The server at `SINKBOX_URL`, or else the suite's, or else this worker's own.
   * A sandbox that a test makes is closed with it. */
  sinkbox: Sinkbox
  /** This test's own sandbox. It is closed after the test, which checks every upper bound again. */
  box: Box
}

export async function openServer(url = process.env.SINKBOX_URL): Promise<Sinkbox> {
  if (url) return connect(url)
  const shared = process.env.SINKBOX_SUITE_URL
  return shared ? new Sinkbox(new Api(shared, { fleeting: true }), {}) : start()
}

/** `timeoutMs` is the test's. With 0 it has none. */
export function openBox(sinkbox: Sinkbox, name: string, timeoutMs: number): Promise<Box> {
  const deadline = timeoutMs > 0 ? Date.now() + timeoutMs : undefined
  return sinkbox.sandbox({ name: name.slice(0, 1000), deadline })
}

/** The errors of a close, less those that only repeat what the test has failed for. */
export function unreported(errors: Error[], hasFailed: boolean): Error[] {
  return errors.filter((error) => !(hasFailed && verdictOf(error)?.isRepeat))
}

/** For a runner that has no fixtures: one server for the file, started by the first test that needs it. */
export function fileFixtures(afterAll: (cleanUp: () => Promise<void>) => void) {
  let server: Promise<Sinkbox> | undefined
  afterAll(async () => (await server?.catch(() => undefined))?.close())

  return async (name: string, timeoutMs: number, body: (fixtures: SinkboxFixtures) => unknown): Promise<void> => {
    const began = performance.now()
    server ??= openServer()
    const boxes: Box[] = []
    const sinkbox = (await server).observed((box) => boxes.push(box))
    const box = await openBox(sinkbox, name, timeoutMs && Math.max(timeoutMs - (performance.now() - began), 1))
    try {
      await body({ sinkbox, box })
    } catch (error) {
      // The test's own failure comes first, and what the close finds often follows from it.
      await closeAll(boxes)
      throw error
    }
    throwAll(await closeAll(boxes))
  }
}
