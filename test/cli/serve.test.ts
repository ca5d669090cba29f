import { connect } from 'sinkbox'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { cli, FREE_PORTS, serve, spawnCli } from '../support/cli.ts'
import { post } from '../support/clients.ts'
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
