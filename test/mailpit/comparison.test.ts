// One script against the real Mailpit and against Sinkbox. It runs if MAILPIT names Mailpit's program.
import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { startApp } from '../support/app.ts'
import { serve } from '../support/cli.ts'
import { scratchFolder } from '../support/files.ts'
import { freePorts } from '../support/ports.ts'
import { play } from './script.ts'

const { MAILPIT } = process.env
const GUIDE = readFileSync(new URL('../../docs/guides/coming-from-mailpit.md', import.meta.url), 'utf8')

/** Both servers get these. */
const VARIABLES = {
  MP_POP3_AUTH: 'a:b',
  MP_ENABLE_CHAOS: 'true',
  MP_SMTP_AUTH_ACCEPT_ANY: '1',
  MP_SMTP_AUTH_ALLOW_INSECURE: '1',
  MP_DISABLE_VERSION_CHECK: '1',
  MP_SMTP_DISABLE_RDNS: '1',
  MP_ALLOW_INTERNAL_HTTP_REQUESTS: '1',
}

async function startMailpit() {
  const [port, smtpPort, pop3Port] = await freePorts(3)
  const [MP_UI_BIND_ADDR, MP_SMTP_BIND_ADDR, MP_POP3_BIND_ADDR] = [port, smtpPort, pop3Port].map(
    (each) => `127.0.0.1:${each}`,
  )
  const env = { ...VARIABLES, MP_UI_BIND_ADDR, MP_SMTP_BIND_ADDR, MP_POP3_BIND_ADDR, TMPDIR: scratchFolder() }
  const child = spawn(MAILPIT, [], { env, stdio: 'ignore' })
  onTestFinished(() => void child.kill('SIGKILL'))
  const url = `http://127.0.0.1:${port}`
  await expect.poll(async () => (await fetch(`${url}/readyz`)).status, { timeout: 10_000 }).toBe(200)
  return { url, smtpPort, pop3Port }
}

/** Less what differs between any two servers: ids, the time of arrival, and the Received header with the size it adds. */
function comparable(answers) {
  const ids = []
  const text = JSON.stringify(answers, (key, value) => {
    if (key === 'Created') return Math.abs(Date.parse(value) - Date.now()) < 120_000
    if (key === 'Date' && typeof value === 'string') return Date.parse(value)
    if (key === 'Received') return value.length
    if (key === 'ID' && !ids.includes(value)) ids.push(value)
    if (value?.ID && 'Size' in value) return { ...value, Size: value.Size > 0 }
    return typeof value === 'string' ? value.replace(/^Received: .*\r\n(?:[ \t].*\r\n)*/m, '') : value
  })
  expect(ids.filter((id) => !/^[A-Za-z0-9]{22}$/.test(id))).toEqual([])
  return JSON.parse(ids.reduce((left, id, position) => left.replaceAll(id, `id-${position}`), text))
}

test.skipIf(!MAILPIT)(
  'Sinkbox answers as Mailpit does, but for what the guide lists',
  { timeout: 60_000 },
  async () => {
    const answerTo = { '/ok': {}, '/moved': { status: 302, headers: { location: '/ok' } } }
    const app = await startApp(({ path }) => answerTo[path] ?? { status: 404 })
    const theirs = comparable(await play(await startMailpit(), app.url))
    const ours = comparable(await play(await serve(['--pop3-port', '0'], { env: VARIABLES }), app.url))

    expect(Object.keys(ours)).toEqual(Object.keys(theirs))
    for (const [name, answer] of Object.entries(theirs)) {
      expect.soft(answer?.refused ?? '400', `${name}, in Mailpit`).toMatch(/^\d{3}$/)
      if (!name.startsWith('≠ ')) expect.soft(ours[name], name).toEqual(answer)
      else {
        expect.soft(ours[name], name).not.toEqual(answer)
        expect.soft(GUIDE).toContain(`| ${name.slice(2)}`)
      }
    }
  },
)
