import { email, start } from 'sinkbox'
import request from 'supertest'
import { expect, test } from 'vitest'
import { post } from '../support/clients.ts'

test.for([
  { counted: 'effects', line: 'sinkbox_effects_total{kind="webhook",outcome="accepted"} 2' },
  { counted: 'assertions', line: 'sinkbox_assertions_total{result="passed"} 1' },
  { counted: 'sandboxes', line: 'sinkbox_sandboxes{state="open"} 2' },
])('/metrics counts $counted', async ({ line }) => {
  await using sinkbox = await start()
  const box = await sinkbox.sandbox()
  await Promise.all([post(box, '/'), post(box, '/')])
  await box.expectNone(email())
  const { text } = await request(sinkbox.url).get('/metrics').expect(200)
  expect(text).toContain(`\n${line}\n`)
})
