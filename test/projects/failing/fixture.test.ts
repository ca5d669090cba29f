import { email, webhook } from 'sinkbox'
import { test } from 'sinkbox/vitest'

test('a late duplicate', async ({ box }) => {
  await fetch(box.env.WEBHOOK_URL)
  await box.expectOne(webhook())
  await fetch(box.env.WEBHOOK_URL)
})

test('a missing mail, in a test with less time than an assertion would wait', { timeout: 2000 }, async ({ box }) => {
  await box.expectOne(email())
})
