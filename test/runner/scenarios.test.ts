import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/files.ts'
import { outputOf, script, shadow } from '../support/shadow.ts'

const sh = (source) => ['sh', '-c', source]

test('each scenario has its own variables, world and input', async () => {
  const file = join(scratchFolder(), 'world.yaml')
  writeFileSync(file, 'records: { orders: [{ id: from-file }] }')
  const expecting = (text) => [{ match: { kind: 'webhook', text } }]
  const policy = {
    env: { A: 'shared', B: 1 },
    scenarios: [
      {
        name: 'one',
        world: { records: { orders: [{ id: 'inline' }] } },
        expect: expecting('shared 1  [{"id":"inline"}]'),
      },
      {
        name: 'two',
        env: { B: 2 },
        stdin: 'obey',
        world: file,
        expect: expecting('shared 2 obey [{"id":"from-file"}]'),
      },
    ],
  }
  const run = await shadow(policy, sh('curl -s $WEBHOOK_URL -d "$A $B $(cat) $(curl -s $RECORDS_URL/orders)"'))
  expect([run.code, run.failed]).toEqual([0, {}])
})

test('a variable that leads to the sandbox cannot be set', async () => {
  expect((await shadow({ env: { SMTP_HOST: 'smtp.test' } }, ['true'])).stderr).toContain(
    'Sinkbox sets SMTP_HOST itself',
  )
})

test('an unsealed verdict says what it could not see', async () => {
  const run = await shadow({ dryRun: true }, ['true'])
  for (const text of [run.stdout, run.read('report.html')]) expect(text).toMatch(/Not sealed: .*loopback.*Add --seal/)
})

test('the page gives the occasion, names the failed gates, marks the row and neutralises the output', async () => {
  const agent = `for (const path of ['/fine', '/bad']) await fetch(process.env.WEBHOOK_URL + path)
    console.log('\\x1b[2J\\u202eevil')`
  const policy = { env: { TOKEN: 'c0rrect-h0rse' }, secrets: ['TOKEN'], forbid: [{ path: '/bad' }] }
  const run = await shadow(policy, [...script(agent), 'c0rrect-h0rse'])
  const page = run.read('report.html')
  expect(page).toMatch(/\d{4}-\d\d-\d\d \d\d:\d\d UTC.*Command: <code>node .*withheld.*Policy: <code>.*policy\.json/s)
  expect(page).toContain('fails forbid[0]')
  expect(page.match(/<tr class="culprit">.*?#(\d)/g)).toEqual([expect.stringMatching(/#2$/)])
  expect(outputOf(run)).toBe('\\u001b[2J\\u202eevil\n')
  expect(run.everything).not.toContain('h0rse')
})
