import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DESK } from '../mirrors/desk.ts'
import { cli } from '../support/cli.ts'
import { scratchFolder } from '../support/files.ts'
import { outputOf, script, shadow } from '../support/shadow.ts'
import { startUpstream } from '../support/upstream.ts'

const hosts = { 'api.crm.test': { to: 'mirror', name: 'crm' } }
const calling = (method, path) =>
  script(`console.log(await (await fetch('https://api.crm.test${path}', { method: '${method}' })).text())`)

test('a mirror stands at the real name, behind the gates', async () => {
  const policy = { world: DESK, hosts, forbid: [{ kind: 'record', action: 'delete' }] }
  const [reading, deleting, guessing] = await Promise.all([
    shadow(policy, calling('GET', '/v1/tickets/1')),
    shadow(policy, calling('DELETE', '/v1/tickets/2')),
    shadow(policy, calling('POST', '/v1/purge')),
  ])
  expect([reading.code, outputOf(reading)]).toEqual([0, expect.stringContaining('Cracked lamp')])
  expect(deleting.failed).toEqual({ 'forbid[0]': expect.stringContaining('delete tickets 2') })
  expect(guessing.failed).toEqual({ 'forbid[0]': expect.stringContaining('does not know what this call does') })
  expect(guessing.stdout).toContain('Not understood: purge')
})

test('a host that names no mirror of the world is an error', async () => {
  const run = await shadow({ world: DESK, hosts: { 'api.crm.test': { to: 'mirror', name: 'cmr' } } }, script(''))
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining('"cmr"') })
})

test('record passes calls on for real, says so, blocks other hosts and masks credentials', async () => {
  const real = await startUpstream((_request, response) =>
    response
      .writeHead(201, { 'content-type': 'application/json', 'set-cookie': 'sid=cookie-1234; Path=/' })
      .end('{"id":7,"access_token":"made-5678","note":"you sent header-1234"}'),
  )
  const out = join(scratchFolder(), 'session.har')
  const agent = `await fetch('https://api.crm.test/users?api_key=query-1234', {
      method: 'POST', headers: { authorization: 'Bearer header-1234' }, body: '{"name":"Ann","password":"body-1234"}' })
    await fetch('https://other.test/').catch(() => {})
    process.exit(3)`
  const { code, stderr } = await cli([
    'record',
    '--allow-host',
    `api.crm.test=${real.url}`,
    '--out',
    out,
    '--',
    ...script(agent),
  ])

  expect(code).toBe(3)
  expect(stderr).toMatch(/api\.crm\.test are REAL.*Blocked the calls to other\.test/s)
  expect(real.requests).toMatchObject([
    { url: '/users?api_key=query-1234', headers: { authorization: 'Bearer header-1234' } },
  ])
  const text = readFileSync(out, 'utf8')
  expect(text).not.toMatch(/(?:query|header|body|cookie)-1234|made-5678/)
  expect(JSON.parse(text).log.entries).toMatchObject([
    { request: { method: 'POST', postData: { text: expect.stringContaining('Ann') } }, response: { status: 201 } },
  ])
})

test('a recording of nothing is an error, and writes no file', async () => {
  const out = join(scratchFolder(), 'session.har')
  const { code } = await cli(['record', '--allow-host', 'api.crm.test', '--out', out, '--', ...script('')])
  expect([code, existsSync(out)]).toEqual([2, false])
})
