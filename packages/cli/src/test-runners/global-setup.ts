import { startThread } from '../server/start.ts'

/**
 * Starts one server for a whole suite, where each test file would start its own. Vitest, Jest and Playwright all take
 * this as their `globalSetup`, and hand the variable on to their workers.
 */
export default async function setup(): Promise<() => Promise<void>> {
  if (process.env.SINKBOX_URL) return async () => {}
  const { url, stop, thread } = await startThread({})
  // Jest calls no teardown, so the server must not keep the process alive.
  thread.unref()
  process.env.SINKBOX_SUITE_URL = url
  return async () => {
    delete process.env.SINKBOX_SUITE_URL
    thread.ref()
    await stop()
  }
}
