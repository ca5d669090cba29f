// Builds the real Dockerfile with buildah on a stand-in base, runs the image, and tests it. It needs root.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import nodemailer from 'nodemailer'
import { connect, email, refund } from 'sinkbox'

const storage = mkdtempSync(join(tmpdir(), 'sinkbox-image-'))
const settings = join(storage, 'storage.conf')
const env = { ...process.env, BUILDAH_ISOLATION: 'chroot', CONTAINERS_STORAGE_CONF: settings }
const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim()

function build(tag: string, ...more: string[]): void {
  run(
    'buildah',
    'build',
    '--quiet',
    '--format',
    'docker',
    '--pull-never',
    '--build-arg',
    'BASE=localhost/base',
    '-f',
    'docker/Dockerfile',
    '-t',
    tag,
    ...more,
    '.',
  )
}

/** Starts an image as Docker would: its own entry point, command, user and env. */
async function startImage(image: string, variables: Record<string, string>) {
  const { config } = JSON.parse(run('buildah', 'inspect', '--type', 'image', image)).Docker
  const container = run('buildah', 'from', '--pull-never', image)
  const inside = (more: Record<string, string>) => [
    'run',
    ...Object.entries(more).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
    container,
    '--',
  ]
  const ports = {
    SINKBOX_PORT: '0',
    SINKBOX_SMTP_PORT: '0',
    SINKBOX_CAPTURE_PORT: '0',
    SINKBOX_JSON: '1',
    SINKBOX_TOKEN: 'secret',
  }
  const command = ['sh', '-c', 'echo $$; exec "$@"', 'sh', ...config.Entrypoint, ...config.Cmd]
  const child = spawn('buildah', [...inside({ ...ports, ...variables }), ...command], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 120_000,
  })
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  const pid = Number((await lines.next()).value)
  const { url } = JSON.parse((await lines.next()).value)

  assert.match(readFileSync(`/proc/${pid}/status`, 'utf8'), /^Uid:\s+1000\b/m)
  run('buildah', ...inside({ SINKBOX_PORT: new URL(url).port }), ...config.Healthcheck.Test.slice(1))
  run('buildah', ...inside({ MP_UI_BIND_ADDR: `:${new URL(url).port}` }), '/mailpit', 'readyz')
  async function stop(): Promise<void> {
    process.kill(pid, 'SIGTERM')
    assert.deepEqual(await once(child, 'exit'), [0, null])
  }
  return { sinkbox: await connect(url, { token: 'secret' }), stop }
}

try {
  writeFileSync(settings, `[storage]\ndriver = "vfs"\ngraphroot = "${storage}/graph"\nrunroot = "${storage}/run"\n`)
  // The image's own user must be able to reach its files.
  chmodSync(storage, 0o755)
  run('bash', 'docker/stand-in-base.sh', 'localhost/base')
  for (const target of ['all', 'mail']) {
    build(`localhost/${target}`, ...(target === 'all' ? [] : ['--target', target]))
    const { sinkbox, stop } = await startImage(`localhost/${target}`, target === 'all' ? { SINKBOX_DATA: '/data' } : {})
    const box = await sinkbox.sandbox()
    await nodemailer
      .createTransport(box.smtp.options)
      .sendMail({ from: 'shop@example.test', to: 'ann@example.test', text: 'Refunded $40' })
    await box.expectOnly([email({ to: 'ann@example.test', mentions: '$40.00' })])
    if (target === 'all') await box.expectNone(refund())
    else await assert.rejects(box.expectNone(refund()), /runs no sink/)
    assert.match(
      await (await fetch(`${sinkbox.url}/app.js`, { headers: { authorization: 'Bearer secret' } })).text(),
      /Copy as assertion/,
    )
    await sinkbox.close()
    await stop()
    console.log(`Target ${target}: built, ran as uid 1000, passed its health check, caught a mail and stopped cleanly.`)
  }
} finally {
  rmSync(storage, { recursive: true, force: true })
}
