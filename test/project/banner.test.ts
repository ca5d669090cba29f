import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, symlinkSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { connect } from 'sinkbox'
import { expect, onTestFinished, test } from 'vitest'
import { FREE_PORTS, spawnNode } from '../support/cli.ts'
import { scratchFolder } from '../support/files.ts'

const BIN = resolve('dist/bin.js')

/** A folder for the PATH that holds one program. */
function folderOf(name: string, program: string, within = '') {
  const folder = join(scratchFolder(), within)
  mkdirSync(folder, { recursive: true })
  symlinkSync(program, join(folder, name))
  return folder
}

async function bannerOf(program: string, args: string[], PATH: string) {
  const { nextLine } = spawnNode([program, 'serve', ...FREE_PORTS, ...args], { env: { PATH } })
  let banner = ''
  while (!banner.includes('Ctrl+C')) banner += `${await nextLine()}\n`
  return banner
}

/** Runs what the banner prints as its reader would: in a new shell, in another folder. */
async function follow(banner: string, env: Record<string, string>) {
  const [create, tail, ...more] = banner.match(/(?<=^ {2})(node|sinkbox) .*/gm)
  expect(more).toEqual([])
  const terminal = { cwd: scratchFolder(), env, shell: '/bin/sh' }
  expect(execSync(create, terminal).toString()).toContain('SMTP_TLS_CERT=')

  await using sinkbox = await connect(/live view is at (\S+)/.exec(banner)[1], { token: env.SINKBOX_TOKEN })
  const box = await sinkbox.sandbox()
  await fetch(`${box.env.WEBHOOK_URL}/from-the-banner`, { method: 'POST', body: '{}' })
  const watcher = spawn(`exec ${tail}`, terminal)
  onTestFinished(() => void watcher.kill())
  const [output] = await Promise.race([once(watcher.stdout, 'data'), once(watcher.stderr, 'data')])
  expect(String(output)).toContain('from-the-banner')

  const headers = { authorization: `Bearer ${env.SINKBOX_TOKEN}` }
  expect((await fetch(/described at (\S+)/.exec(banner)[1], { headers })).status).toBe(200)
}

const TLS = ['--smtp-tls', 'starttls']

test("the banner's commands work from a clone whose path needs quotes", async () => {
  const clone = join(scratchFolder(), "Ann's clone")
  for (const name of ['dist', 'package.json']) cpSync(name, join(clone, name), { recursive: true })
  const PATH = folderOf('node', process.execPath)
  await follow(await bannerOf(join(clone, 'dist/bin.js'), TLS, PATH), { PATH })
})

test("the banner's commands work without the PATH that npx gave the server, and hide the token", async () => {
  const PATH = folderOf('node', process.execPath)
  const lent = folderOf('sinkbox', BIN, 'node_modules/.bin')
  const banner = await bannerOf(join(lent, 'sinkbox'), [...TLS, '--token', 's3cret'], lent + delimiter + PATH)
  expect(banner).toContain('set SINKBOX_TOKEN')
  expect(banner).not.toContain('s3cret')
  await follow(banner, { PATH, SINKBOX_TOKEN: 's3cret' })
})

test("the banner's commands are short where sinkbox is on the PATH", async () => {
  const PATH = folderOf('sinkbox', BIN) + delimiter + folderOf('node', process.execPath)
  const banner = await bannerOf(BIN, TLS, PATH)
  expect(banner).toContain('  sinkbox tail')
  await follow(banner, { PATH })
})
