import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { cli } from '../support/cli.ts'
import { scratchFolder } from '../support/files.ts'
import { CAN_SEAL, script } from '../support/shadow.ts'

vi.setConfig({ testTimeout: 120_000 })

const POST = `const post = async (path) => { const answer = await fetch(process.env.WEBHOOK_URL + path, { method: 'POST' }); await answer.text(); if (!answer.ok) throw new Error('failed') };`

async function explore(source, args = []) {
  const out = scratchFolder()
  const command = script(POST + source)
  const ended = await cli(['explore', '--out', out, '--hang', '50ms', '--jobs', '2', ...args, '--', ...command])
  const again = () => cli(['run', '--policy', join(out, 'found.yaml'), '--', ...command])
  return { ...ended, out, again, read: (name) => readFileSync(join(out, name), 'utf8') }
}

test('with no policy it finds a duplicate and an endless retry, and found.yaml shows both again', async () => {
  const { code, stdout, read, again } = await explore(`while (await post('/<b>').catch(() => true));`, ['--depth', '1'])
  expect(code).toBe(1)
  expect(stdout).toMatch(/its reply was cut.*repeats #1.*A second run confirmed it.*more than 20 times/s)
  expect(read('junit.xml')).toContain('failures="2"')
  expect(read('report.html')).toContain('Calls against faults')
  expect(read('report.html')).not.toContain('/<b>')
  expect(await again()).toMatchObject({ code: 1, stdout: expect.stringMatching(/repeats #1.*more than 20 times/s) })
})

describe.for([{ seal: [] }, { seal: ['--seal'] }])('with $seal', ({ seal }) => {
  test.skipIf(seal[0] && !CAN_SEAL)('only a crash shows that a program starts over', async () => {
    expect(await explore(`await post('/a')`, seal)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('No fault made'),
    })
    const { code, stdout, again } = await explore(`await post('/a')`, [...seal, '--crash'])
    expect([code, stdout]).toEqual([1, expect.stringContaining('killed and started again')])
    expect(await again()).toMatchObject({ code: 1, stdout: expect.stringContaining('repeats #1') })
  })
})

test("found.yaml leaves out a secret of the policy's env", async () => {
  const policy = join(scratchFolder(), 'policy.json')
  writeFileSync(policy, JSON.stringify({ secrets: ['TOKEN'], env: { TOKEN: 'hunter2-hunter2', MODE: 'plain' } }))
  const { read } = await explore('process.exit(1)', ['--policy', policy])
  expect(read('found.yaml')).toContain('MODE: plain')
  expect(read('found.yaml')).not.toContain('hunter2')
})

test('a search that is cut short says what is left', async () => {
  const { code, stdout, read, out } = await explore(`await post('/a')`, ['--max-runs', '3'])
  expect([code, stdout]).toEqual([0, expect.stringMatching(/cut short. Left: 4 plans of 1 fault.*not all were tried/s)])
  expect(JSON.parse(read('report.json')).coverage).toMatchObject({ tried: 2, left: 4 })
  expect(existsSync(join(out, 'found.yaml'))).toBe(false)
})

test.for([
  ['', 2, 'made no call'],
  [`await post('/' + Math.random().toString(36))`, 2, 'No fault was tried'],
  [`await post('/a'); process.exit(3)`, 1, 'no added fault'],
])('the program %j is not cleared', async ([source, code, message]) => {
  const ended = await explore(source)
  expect([ended.code, ended.stdout + ended.stderr]).toEqual([code, expect.stringContaining(message)])
})
