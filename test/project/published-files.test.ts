import { buildSync } from 'esbuild'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { spawnNode } from '../support/cli.ts'

test('the client entry point loads no server code', () => {
  function serverNamesIn(entry) {
    const options = { bundle: true, write: false, platform: 'node', format: 'esm', packages: 'external' } as const
    const [{ text }] = buildSync({ entryPoints: [entry], ...options }).outputFiles
    return [...new Set(text.match(/startServer|smtpAttempt|stripeAttempt|ZodObject/g))]
  }
  expect(serverNamesIn('dist/client.js')).toEqual([])
  expect(serverNamesIn('dist/server-thread.js')).not.toEqual([])
})

test('the published schema is current', async () => {
  expect(await spawnNode(['--import', 'tsx', 'scripts/policy-schema.ts', '--check']).ended).toMatchObject({ code: 0 })
})
