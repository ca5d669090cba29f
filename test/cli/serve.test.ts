import { execFileSync } from 'node:child_process'
import { connect } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { cli, FREE_PORTS, serve, spawnCli, spawnNode } from '../support/cli.ts'
import { post, sendMail } from '../support/clients.ts'
import { smtpSession } from '../support/sockets.ts'

test.for(['SIGINT', 'SIGTERM'])('serve stops cleanly on %s, with clients still connected', async (signal) => {
  const { child, ended, url, captureUrl, smtpPort } = await serve()
  const box = await (await connect(url)).attach()
  expect(box.env).toMatchObject({ STRIPE_API_BASE: captureUrl, SMTP_PORT: String(smtpPort) })
  await smtpSession(box.env)
  const waiting = Promise.allSettled([
    box.expectOne({ kind: 'email' }, { timeoutMs: 600_000 }),
    box.watch({ kind: 'email' }).next(),
  ])
  await post(box, '/')

  child.kill(signal)
  expect(await ended).toMatchObject({ code: 0, stderr: '' })
  expect((await waiting).map(({ status }) => status)).toEqual(['rejected', 'rejected'])
})

test('serve says where to point things, and takes its flags from variables', async () => {
  const env = {
    SINKBOX_PORT: '0',
    SINKBOX_SMTP_PORT: '0',
    SINKBOX_CAPTURE_PORT: '0',
    SINKBOX_SINKS: 'mail,webhook',
    SINKBOX_JSON: 'false',
  }
  const { child, ended, nextLine } = spawnCli(['serve'], { env })
  await nextLine()
  child.kill()
  const { stdout } = await ended
  expect(stdout).toMatch(/SMTP_PORT=\d+\n.*\n {2}WEBHOOK_URL=http:/s)
  expect(stdout).not.toContain('STRIPE')
})

test.for(['--port', '--smtp-port', '--capture-port'])(
  'a taken %s gets a one-line remedy',
  async (flag, { sinkbox }) => {
    const { port } = new URL(sinkbox.url)
    expect(await cli(['serve', ...FREE_PORTS, flag, port])).toMatchObject({
      code: 2,
      stderr: `sinkbox: Port ${port} is taken. Stop what listens on it, or pick another with ${flag} (0 finds a free one).\n`,
    })
  },
)

test.for([
  { args: ['serve', '--prot', '1'], reason: 'Did you mean --port?' },
  { args: ['serve', '--port', 'abc'], reason: 'A port is a number' },
  { args: ['serve', '--sinks', 'mial'], reason: 'Did you mean "mail"?' },
  { args: ['serve', '--tls-cert', 'missing.pem'], reason: 'Cannot read missing.pem' },
  { args: ['expect', ''], reason: 'would match anything' },
  { args: ['expect', 'to:'], reason: '"to:" has no value' },
  { args: ['expect', 'kind:email', 'too:a@b.test'], reason: 'Did you mean "to"?' },
  { args: ['expect', 'kind:email', '--sandbox', 'nope'], reason: 'No sandbox has the id "nope"' },
  { args: ['tail', 'kind:emial'], reason: 'Did you mean "email"?' },
])('$args exits 2 and says why', async ({ args, reason }, { sinkbox }) => {
  expect(await cli(args, { env: { SINKBOX_URL: sinkbox.url } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(reason),
  })
})

test('a shell script can make a sandbox, assert and close', async ({ sinkbox }) => {
  const exported = (await cli(['new', '--url', sinkbox.url])).stdout
  const id = execFileSync('sh', ['-c', `${exported}printf %s "$SINKBOX_SANDBOX"`], { encoding: 'utf8' })
  const run = (...args) => cli(args, { env: { SINKBOX_URL: sinkbox.url, SINKBOX_SANDBOX: id } })
  const box = await sinkbox.attach(id)
  await sendMail(box)

  expect(await run('expect', 'kind:email', 'mentions:$40')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('#1 email'),
  })
  expect(await run('expect', '{"kind":"refund"}', '--count', '0')).toMatchObject({ code: 0 })
  expect(await run('expect', '--only', 'kind:email subject:"Your refund"')).toMatchObject({ code: 0 })
  expect(await run('expect', 'mentions:$41', '--timeout', '0')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('states $40.00'),
  })
  await sendMail(box)
  expect(await run('close')).toMatchObject({ code: 1, stderr: expect.stringContaining('a later effect broke it') })
})

test('tail prints the backlog and live effects, with escapes made harmless', async ({ box, sinkbox }) => {
  await post(box, '/first')
  const { nextLine, ended } = spawnCli(['tail', '--url', sinkbox.url, '--sandbox', box.id])
  expect(await nextLine()).toMatch(/^\d\d:\d\d:\d\d #1 webhook POST \/first {3}accepted$/)
  await sendMail(box, { raw: 'Subject: \u001b[31mred\r\n\r\n' })
  expect(await nextLine()).toContain('#2 email   ann@example.test "\\u001b[31mred"')
  await box.close()
  expect((await ended).code).toBe(0)
})

test('--help lists the commands, and exits 0', async () => {
  expect(await cli(['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/serve[\s\S]*tail[\s\S]*expect/),
  })
})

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
