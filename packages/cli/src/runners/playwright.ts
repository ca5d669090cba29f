import { test as base, expect as baseExpect } from '@playwright/test'
import { openBox, openServer, type SinkboxFixtures } from './fixtures.ts'
import { toHaveSent } from './to-have-sent.ts'

export interface SinkboxOptions {
  /** The server that the app sends to. Without it and without `SINKBOX_URL`, each worker starts one. */
  sinkboxUrl: string | undefined
}

export const test = base.extend<Pick<SinkboxFixtures, 'box'>, Pick<SinkboxFixtures, 'sinkbox'> & SinkboxOptions>({
  sinkboxUrl: [undefined, { scope: 'worker', option: true }],
  sinkbox: [
    async ({ sinkboxUrl }, use) => {
      const sinkbox = await openServer(sinkboxUrl)
      await use(sinkbox)
      await sinkbox.close()
    },
    { scope: 'worker' },
  ],
  async box({ sinkbox }, use, info) {
    const box = await openBox(sinkbox, info.title, info.timeout)
    await use(box)
    await box.close().finally(async () => {
      await info.attach('Sinkbox timeline', { body: await box.timeline().catch(String), contentType: 'text/plain' })
    })
  },
})

export const expect = baseExpect.extend({ toHaveSent })
export type { SinkboxFixtures }
