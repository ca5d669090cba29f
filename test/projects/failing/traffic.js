import { webhook } from 'sinkbox'

export const call = (box) => fetch(box.env.WEBHOOK_URL, { method: 'POST' })

export async function duplicateLate(box) {
  await call(box)
  await box.expectOne(webhook())
  await call(box)
}

/** Two tests that share a sandbox from a worker's fixture and one from `beforeAll`. With `SLIP`, both break. */
export function declareSharingTests(base) {
  const test = base.extend({
    shared: [async ({ sinkbox }, use) => use(await sinkbox.sandbox()), { scope: 'worker' }],
  })
  let early
  test.beforeAll(async ({ sinkbox }) => {
    early = await sinkbox.sandbox()
  })

  test('passes: the first to use them', async ({ shared }) => {
    for (const box of [early, shared]) await box.expectNone(webhook({ method: 'DELETE' }))
  })

  test('passes: the second to use them', async ({ shared }) => {
    for (const box of [early, shared]) {
      await call(box)
      await box.expectOne(webhook())
    }
    if (!process.env.SLIP) return
    await call(shared)
    await fetch(early.env.WEBHOOK_URL, { method: 'DELETE' })
  })
}
