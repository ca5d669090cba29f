// Runs test/projects/runners under each test runner, and checks that the right cases fail, for the right reasons.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { stripVTControlCharacters } from 'node:util'

interface Result {
  name: string
  passed: boolean
  messages: string[]
}

interface JestReport {
  testResults: { assertionResults: { title: string; status: string; failureMessages: string[] }[] }[]
}

interface PlaywrightRun {
  errors: { message: string }[]
  attachments: { name: string; body: string }[]
}

interface PlaywrightReport {
  suites: { specs: { title: string; ok: boolean; tests: { results: PlaywrightRun[] }[] }[] }[]
}

function fromJest(output: string): Result[] {
  const cases = (JSON.parse(output) as JestReport).testResults.flatMap((file) => file.assertionResults)
  return cases.map((each) => ({
    name: each.title,
    passed: each.status === 'passed',
    messages: each.failureMessages,
  }))
}

function fromPlaywright(output: string): Result[] {
  const specs = (JSON.parse(output) as PlaywrightReport).suites.flatMap((suite) => suite.specs)
  const runs = specs.map(({ tests }) => tests[0]?.results[0] as PlaywrightRun)
  const timelines = runs.flatMap(({ attachments }) => attachments.filter(({ name }) => name === 'Sinkbox timeline'))
  assert.equal(timelines.length, 12, 'Every test that has a box has its timeline attached.')
  assert.match(atob(timelines[1]?.body ?? ''), /#2 webhook/, 'The timeline has what came after the last assertion.')
  return specs.map(({ title, ok }, index) => ({
    name: title,
    passed: ok,
    messages: runs[index]?.errors.map(({ message }) => message) ?? [],
  }))
}

function fromTap(output: string): Result[] {
  const blocks = output.matchAll(/^(not )?ok \d+ - (.*)\n((?: .*\n)*)/gm)
  return [...blocks].map(([, not, name = '', message = '']) => ({ name, passed: !not, messages: [message] }))
}

const RUNNERS: [command: string, cases: number, read: (output: string) => Result[]][] = [
  ['npx jest --json --testTimeout=4000 jest.test.js', 15, fromJest],
  ['npx vitest run --reporter=json --testTimeout=4000 vitest.test.mjs', 15, fromJest],
  ['npx playwright test --reporter=json --timeout=4000 playwright.spec.js', 15, fromPlaywright],
  ['npx jest --json --testTimeout=4000 --globalSetup=sinkbox/global-setup jest.test.js', 15, fromJest],
  ['npx vitest run --reporter=json --testTimeout=4000 -c shared-vitest.mjs vitest.test.mjs', 15, fromJest],
  ['npx playwright test --reporter=json --timeout=4000 -c shared-playwright.js playwright.spec.js', 15, fromPlaywright],
  ['node --test --test-reporter=tap node.test.js', 7, fromTap],
]

export function checkRunners(project: string): void {
  for (const [command, cases, read] of RUNNERS) {
    const [program = '', ...args] = command.split(' ')
    const { stdout, stderr, status } = spawnSync(program, args, { cwd: project, encoding: 'utf8', timeout: 120_000 })
    assert.equal(status, 1, `${command} must end by itself, and fail.\n${stdout}${stderr}`)
    const results = read(stdout)
    assert.equal(results.length, cases, `${command}\n${stdout}${stderr}`)
    for (const { name, passed, messages } of results) {
      const message = stripVTControlCharacters(messages.join('\n'))
      const reason = /^fails "(.*)"/.exec(name)?.[1]
      // A forgotten await is an unhandled rejection too, which some runners add to the test's errors.
      const isToldOnce = messages.length === 1 || name.includes('forgotten await')
      const isRight = reason ? !passed && isToldOnce && message.includes(reason) : passed
      assert.ok(isRight, `${command}\n${name}\n${message || 'It passed.'}`)
    }
    console.log(`${command}: ${cases} cases came out as they should.`)
  }
}
