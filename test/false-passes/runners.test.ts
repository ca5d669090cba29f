// Runs the projects in test/projects/failing. Jest is not installed here: scripts/check-runners.ts covers it.
import { test } from 'sinkbox/vitest'
import { expect, vi } from 'vitest'
import { spawnNode } from '../support/cli.ts'
import { scratchFolder } from '../support/files.ts'

const PROJECT = 'test/projects/failing'

// Each test starts a whole test runner.
vi.setConfig({ testTimeout: 120_000 })
const BROKEN = 'Expected exactly 1 webhook, found 2.'

async function vitest(file, env, flags = []) {
  const args = ['run', '--root', PROJECT, '--config', 'sandboxes.vitest.config.ts', '--reporter=json', file]
  const { code, stdout } = await spawnNode(['node_modules/vitest/vitest.mjs', ...args, ...flags], { env }).ended
  const [{ message, assertionResults }] = JSON.parse(stdout).testResults
  const tests = assertionResults.map(({ title, status, failureMessages }) => ({
    title,
    errors: status === 'passed' ? [] : failureMessages,
  }))
  return { code, tests, outsideTests: message }
}

async function playwright(file, env) {
  const args = ['test', '-c', PROJECT, '--output', scratchFolder(), '--reporter=json', `${file}.spec.js`]
  const { code, stdout } = await spawnNode(['node_modules/@playwright/test/cli.js', ...args], { env }).ended
  const { suites, errors } = JSON.parse(stdout)
  const messagesOf = (list) => list.map(({ message }) => message)
  const tests = suites[0].specs.map(({ title, tests }) => ({ title, errors: messagesOf(tests[0].results[0].errors) }))
  return { code, tests, outsideTests: messagesOf(errors).join('\n') }
}

const RUNNERS = { vitest, playwright, 'vitest --no-isolate': (file, env) => vitest(file, env, ['--no-isolate']) }

test.for([
  { runner: 'vitest', testCount: 11 },
  { runner: 'playwright', testCount: 4 },
])(
  '$runner fails the test whose sandbox fails to close, once, and no other',
  async ({ runner, testCount }, { sinkbox }) => {
    const { code, tests, outsideTests } = await RUNNERS[runner]('own-sandboxes', { SINKBOX_URL: sinkbox.url })
    expect(code).toBe(1)
    expect(tests).toHaveLength(testCount)
    expect(outsideTests).toBe('')
    for (const { title, errors } of tests) {
      const wanted = { passes: 0, fails: 1, 'fails twice': 2 }[title.split(':')[0]]
      expect(errors, title).toHaveLength(wanted)
      if (wanted > 0) expect(errors.at(-1), title).toContain(BROKEN)
    }
  },
)

test.for(Object.keys(RUNNERS))('%s fails the run when a shared sandbox fails to close', async (runner, { sinkbox }) => {
  const run = await RUNNERS[runner]('shared-sandboxes', { SINKBOX_URL: sinkbox.url, SLIP: 'yes' })
  expect(run).toMatchObject({ code: 1, tests: [{ errors: [] }, { errors: [] }] })
  expect(run.outsideTests).toContain('Expected no webhook')
})

test.for(['vitest', 'playwright'])('%s keeps shared sandboxes open from test to test', async (runner, { sinkbox }) => {
  expect(await RUNNERS[runner]('shared-sandboxes', { SINKBOX_URL: sinkbox.url })).toMatchObject({
    code: 0,
    tests: [{ errors: [] }, { errors: [] }],
  })
})

test('node:test fails the test whose sandbox fails to close, and not the one beside it', async ({ sinkbox }) => {
  const args = ['--test', '--test-reporter=tap', `${PROJECT}/own-sandboxes.node.js`]
  const { code, stdout } = await spawnNode(args, { env: { SINKBOX_URL: sinkbox.url } }).ended
  expect(code).toBe(1)
  expect(stdout).toMatch(/^ +ok 1 - passes$.*^ +not ok 2 - fails$.*^ +not ok 3 - fails too$/ms)
  expect(stdout).toContain(BROKEN)
})
