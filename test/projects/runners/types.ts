import { email } from 'sinkbox'
import * as jest from 'sinkbox/jest'
import * as node from 'sinkbox/node-test'
import * as playwright from 'sinkbox/playwright'
import * as vitest from 'sinkbox/vitest'

jest.test('', async ({ box }) => {
  await jest.expect(box).not.toHaveSent(email())
  // @ts-expect-error: no such kind
  await jest.expect(box).toHaveSent({ kind: 'emial' })
})

playwright.test('', async ({ box }) => {
  await playwright.expect(box).toHaveSent(email(), { count: { min: 1 } })
  // @ts-expect-error: no such kind
  await playwright.expect(box).toHaveSent({ kind: 'emial' })
})

vitest.test('', async ({ box }) => {
  await vitest.expect(box).toHaveSent(email())
  // @ts-expect-error: no such kind
  await vitest.expect(box).toHaveSent({ kind: 'emial' })
})

node.test('', { timeout: 1000 }, async ({ box, t }) => t.diagnostic((await box.expectOne(email())).subject))
