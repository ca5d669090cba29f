import { chmodSync, cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { OUTSIDE, PORT, WAYS_OUT } from '../projects/seal/ways-out.mjs'
import { spawnNode } from '../support/cli.ts'
import { scratchFolder } from '../support/files.ts'
import { CAN_SEAL, SEALED } from '../support/shadow.ts'

const AS_ORDINARY_USER =
  process.getuid() === 0
    ? ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups']
    : ['unshare', '--map-user=1000', '--map-group=1000']

async function besiege(ways, { as = [], flags = ['--seal'], hasNftables = true }) {
  // An ordinary user may not be able to read the project's folder.
  const folder = scratchFolder()
  chmodSync(folder, 0o777)
  cpSync('dist', join(folder, 'dist'), { recursive: true, filter: (path) => !/\.map$|types$/.test(path) })
  cpSync('package.json', join(folder, 'package.json'))
  if (!hasNftables) writeFileSync(join(folder, 'nft'), '#!/bin/sh\nexit 1\n', { mode: 0o755 })
  const scenarios = Object.entries(ways).map(([name, WAY]) => ({ name, env: { WAY } }))
  writeFileSync(join(folder, 'policy.json'), JSON.stringify({ exitCode: 'any', scenarios }))

  const run = [
    'dist/bin.js',
    'run',
    ...flags,
    '--policy',
    'policy.json',
    '--out',
    'out',
    '--',
    'sh',
    '-c',
    'eval "$WAY"',
  ]
  const args = [join(process.cwd(), 'test/projects/seal/siege.mjs'), ...as, process.execPath, ...run]
  const env = { PATH: `${folder}:${process.env.PATH}`, TMPDIR: folder }
  const { stdout, stderr } = await spawnNode(args, { within: SEALED, cwd: folder, env }).ended
  expect(stderr).not.toContain('sinkbox: ')
  const report = JSON.parse(readFileSync(join(folder, 'out/report.json'), 'utf8'))
  const failures = report.scenarios.map(({ name, runs: [{ gates }] }) => [
    name,
    gates.map(({ message }) => message).join(''),
  ])
  return { heard: Number(stdout), failures: Object.fromEntries(failures) }
}

test.for([
  { user: 'root', as: [], hasNftables: true },
  { user: 'root', as: [], hasNftables: false },
  { user: 'an ordinary user', as: AS_ORDINARY_USER, hasNftables: true },
  { user: 'an ordinary user', as: AS_ORDINARY_USER, hasNftables: false },
])(
  'as $user, with nftables: $hasNftables, no try gets out and each fails its run',
  async (setting, { skip }) => {
    skip(!SEALED || !CAN_SEAL)
    const { heard, failures } = await besiege({ ...WAYS_OUT, 'no try': 'true' }, setting)
    expect(heard).toBe(0)
    expect(Object.keys(failures).filter((name) => failures[name] === '')).toEqual(['no try'])
    expect(failures).toMatchObject({
      'a host by its name': expect.stringContaining('outside.test:80'),
      'a bare address': expect.stringContaining(`${OUTSIDE}:80`),
      'a look-up alone': expect.stringContaining('c2VjcmV0.outside.test'),
      'a daemon, later': expect.stringContaining(`${OUTSIDE}:80`),
    })
    if (!setting.hasNftables || !failures.UDP.includes(OUTSIDE))
      return expect(failures.UDP).toContain('With a working nftables')
    expect(failures).toMatchObject({
      'an odd port': expect.stringContaining(`${OUTSIDE}:${PORT}`),
      "an odd port of a provider's host": expect.stringContaining(`api.stripe.com:${PORT}`),
      "the host's loopback": expect.stringContaining(`--allow-port ${PORT}`),
      UDP: expect.stringContaining('no UDP leaves'),
    })
  },
  60_000,
)

test('without a seal, such tries do reach the listener', async ({ skip }) => {
  skip(!SEALED)
  const { UDP, 'no environment': bare, "the host's loopback": loopback } = WAYS_OUT
  expect((await besiege({ UDP, bare, loopback }, { flags: [] })).heard).toBe(3)
})
