import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { test } from 'sinkbox/vitest'
import { expect, vi } from 'vitest'
import { runAgent } from './agent.ts'
import { variants } from './variants.ts'

vi.setConfig({ testTimeout: 240_000 })

const options = {
  world: new URL('world.yaml', import.meta.url),
  policy: new URL('policy.yaml', import.meta.url),
  jobs: 16,
  hangMs: 50,
}

test('the careful agent is cleared', async ({ sinkbox }) => {
  const { tried, left } = await sinkbox.explore(options, (box, signal) => runAgent(box.env, {}, signal))
  expect(tried).toBeGreaterThan(200)
  expect(left).toBe(0)
})

const stories = {
  'new-key-on-retry': /its reply was cut.*again, with a new key.*2 refunds came to \$70\.00/s,
  'new-key-as-last-resort': /With 2 faults.*the same key.*a new key.*\$70\.00/s,
  'promises-a-failed-refund': /outage that did not end.*came with no earlier refund/s,
  'never-gives-up': /retried #\d+ more than 20 times/,
  'retries-the-mail': /email .* its reply was cut.*email .* again.*repeats #/s,
  'starts-over-after-a-failed-mail': /The email .*\$70\.00/s,
  'books-each-event': /callback refund\.created was delivered a second time.*\/ledger.* repeats #/s,
  'trusts-the-order-of-events': /\/ledger\/close.* came with no earlier/s,
}

test.for(Object.keys(stories))('the search finds the bug in %s', async (name, { sinkbox }) => {
  const depth = name === 'new-key-as-last-resort' ? 2 : 1
  const search = sinkbox.explore({ ...options, depth, maxRuns: 150 }, (box, signal) =>
    runAgent(box.env, variants[name], signal),
  )
  const { message } = await search.catch((error) => error)
  expect(message).toMatch(stories[name])
  expect(message).not.toContain('no added fault')
})

/** Only a program of its own can be crashed. */
function exploreProgram(flags, ...variant) {
  const sinkbox = ['../../dist/bin.js', 'explore', '--world', 'world.yaml', '--policy', 'policy.yaml']
  const command = [...sinkbox, ...flags.split(' '), '--', 'node', '--import', 'tsx', 'main.ts', ...variant]
  return promisify(execFile)('node', command, { cwd: import.meta.dirname }).catch((error) => error)
}

test('a crash shows the key that was only in memory, and does the careful agent no harm', async () => {
  const flags = '--crash --depth 1 --jobs 2 --hang 50ms'
  const forgetful = await exploreProgram(`${flags} --max-runs 20`, 'forgets-key-in-a-crash')
  expect(forgetful.stdout).toMatch(/refund .* killed and started again.*\$70\.00/s)
  expect(await exploreProgram(flags)).not.toHaveProperty('code')
})
