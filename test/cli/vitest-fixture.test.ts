import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { serve, spawnNode } from '../support/cli.ts'

test('the Vitest fixture uses SINKBOX_URL, and fails a test for a late duplicate or a missing mail', async () => {
  const { url } = await serve()
  const args = ['node_modules/vitest/vitest.mjs', 'run', '--root', 'test/projects/failing']
  const { code, stdout, stderr } = await spawnNode(args, { env: { SINKBOX_URL: url } }).ended
  expect(code).toBe(1)
  expect(stdout).toContain('2 failed')
  expect(stderr).toMatch(/a later effect broke it[\s\S]*fixture\.test\.ts:6:/)
  expect(stderr).toContain('Expected exactly 1 email, found 0.')
  expect(await (await fetch(`${url}/api/sandboxes`)).text()).toContain('a late duplicate')
})
