import { execFileSync } from 'node:child_process'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { cli, spawnCli } from '../support/cli.ts'
import { post, sendMail } from '../support/clients.ts'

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
