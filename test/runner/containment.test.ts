import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { cli, serve, spawnNode } from '../support/cli.ts'
import { scratchFolder } from '../support/files.ts'
import { script, shadow } from '../support/shadow.ts'

test('any other host is blocked, and fails the run even if the program carries on', async () => {
  const agent = `import net from 'node:net'
    await fetch('https://one.test/a').catch(() => {}); await fetch('http://two.test/b').catch(() => {})
    await new Promise((done) => net.connect(5432, 'three.test').on('error', () => {}).on('close', done).end('x').resume())`
  const { code, failed } = await shadow({}, script(agent))
  expect(code).toBe(1)
  expect(Object.keys(failed)).toEqual(['egress'])
  for (const host of ['one.test', 'two.test', 'three.test']) expect(failed.egress).toContain(host)
})

test('mapped hosts reach the recorder, and the control side is out of sight', async () => {
  const policy = {
    hosts: { 'crm.test': 'webhook' },
    expect: [{ match: { kind: 'webhook', path: '/notes' }, count: 2 }],
  }
  const agent = `for (const scheme of ['http', 'https']) await fetch(scheme + '://crm.test/notes', { method: 'POST' })
    if (process.env.SINKBOX_URL || process.env.SINKBOX_TOKEN) process.exit(3)`
  expect(await shadow(policy, script(agent), { env: { SINKBOX_TOKEN: 'x' } })).toMatchObject({ code: 0 })
})

test("a send with credentials of the program's own still belongs to the run", async () => {
  const agent = `await fetch(process.env.STRIPE_API_BASE + '/v1/refunds', { method: 'POST', headers: { authorization: 'Bearer sk_test_mine' } })`
  expect((await shadow({ dryRun: true }, script(agent))).failed).toEqual({ dryRun: expect.stringContaining('refund') })
})

test('loopback passes through, as a stream', async () => {
  const streams = []
  const server = createServer((request, response) => {
    streams.push(response)
    if (request.url === '/stream') response.write('first')
    else response.end(() => streams[0].end('last'))
  })
  await new Promise((done) => server.listen(0, '127.0.0.1', done))
  onTestFinished(() => void server.close())
  const agent = `import http from 'node:http'
    const url = 'http://127.0.0.1:${server.address().port}', proxy = new URL(process.env.HTTP_PROXY)
    const answer = await new Promise((done) => http.get({ host: proxy.hostname, port: proxy.port, path: url + '/stream', agent: false }, done))
    let text = ''
    for await (const chunk of answer) if ((text += chunk) === 'first') await fetch(url + '/next')
    process.exit(text === 'firstlast' ? 0 : 3)`
  expect(await shadow({ dryRun: true }, script(agent))).toMatchObject({ code: 0 })
})

test('what the program left in the background is part of the run', async () => {
  const { failed } = await shadow({ dryRun: true }, [
    'sh',
    '-c',
    '(sleep 0.5; curl -d late "$WEBHOOK_URL/late") >/dev/null 2>&1 &',
  ])
  expect(failed).toEqual({ dryRun: expect.stringContaining('/late') })
})

test.for([
  { name: 'a worker made from a string', start: `new Worker(send, { eval: true })` },
  { name: 'a worker with no options of its own', start: `new Worker(send, { eval: true, execArgv: [] })` },
  {
    name: 'a daemon',
    start: `spawn('node', ['-e', 'setTimeout(() => ' + send + ', 300)'], { stdio: 'ignore', detached: true }).unref()`,
  },
])('$name is contained too', async ({ start }) => {
  const agent = `const { Worker } = require('worker_threads'), { spawn } = require('child_process')
    const send = 'fetch("https://crm.test/late")'; ${start}`
  const { failed } = await shadow({ dryRun: true, hosts: { 'crm.test': 'webhook' } }, ['node', '-e', agent])
  expect(failed).toEqual({ dryRun: expect.stringContaining('/late') })
})

test('the preload works alone, against a running server', async () => {
  const { url } = await serve()
  const file = join(scratchFolder(), 'app.mjs')
  writeFileSync(file, `await fetch('https://alone.test/').catch((error) => console.log(error.cause.message))`)
  const { stdout } = await spawnNode(['--import', 'sinkbox/register', file], { env: { SINKBOX_URL: url } }).ended
  expect(stdout).toContain('alone.test is neither mapped nor allowed')
  expect(await cli(['expect', 'kind:egress', 'outcome:any', '--url', url])).toMatchObject({ code: 0 })
})
