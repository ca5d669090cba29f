import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'sinkbox/vitest'
import { describe, expect } from 'vitest'
import { cli } from '../support/cli.ts'
import { sendMail } from '../support/clients.ts'
import { scratchFolder } from '../support/files.ts'

describe('an argument whose quotes the shell removed', () => {
  const cliIn = (sinkbox, box, args) => cli(args, { env: { SINKBOX_URL: sinkbox.url, SINKBOX_SANDBOX: box.id } })

  test.for([
    {
      args: ['expect', 'subject:Your refund', '--count', '0'],
      asOne: `'subject:"Your refund"'`,
      apart: `'subject:"Your" refund'`,
    },
    {
      args: ['expect', '--only', 'contains:was refunded'],
      asOne: `'contains:"was refunded"'`,
      apart: `'contains:"was" refunded'`,
    },
    { args: ['tail', 'kind:email', 'was refunded'], asOne: `'"was refunded"'`, apart: `'"was" refunded'` },
  ])('stops $args, and shows both spellings', async ({ args, asOne, apart }, { sinkbox, box }) => {
    await sendMail(box, { text: 'It was not refunded.' })
    const { code, stderr } = await cliIn(sinkbox, box, args)
    expect(code).toBe(2)
    expect(stderr).toContain(asOne)
    expect(stderr).toContain(apart)
  })

  test.for([
    { args: ['subject:"Your refund"', '--count', '0'], code: 1 },
    { args: ['contains:"was refunded"', '--timeout', '0'], code: 1 },
    { args: ['kind:email to:ann@example.test', 'contains:"was not refunded"'], code: 0 },
    { args: ['{"subject": "Your refund"}'], code: 0 },
  ])('is judged once it is spelt $args', async ({ args, code }, { sinkbox, box }) => {
    await sendMail(box, { text: 'It was not refunded.' })
    expect(await cliIn(sinkbox, box, ['expect', ...args])).toMatchObject({ code })
  })
})

describe('sinkbox run', () => {
  const AGENT = ['sh', '-c', 'curl -s -d 1 "$WEBHOOK_URL"', 'agent']

  function fileOf(policy) {
    const path = join(scratchFolder(), 'policy.yaml')
    writeFileSync(path, policy)
    return path
  }

  test.for([
    { before: [], after: ['--policy', 'p.yaml'], usage: '--policy <file>' },
    { before: [], after: ['--policy=p.yaml'], usage: '--policy <file>' },
    { before: [], after: ['--out', 'report'], usage: '--out <folder>' },
    { before: ['--policy', 'p.yaml'], after: ['--world', 'w.yaml'], usage: '--world <file>' },
  ])('with $before refuses $after after the command', async ({ before, after, usage }) => {
    expect(await cli(['run', ...before, '--', ...AGENT, ...after])).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(`Move it: sinkbox run ${usage} -- <command>`),
    })
  })

  test('beside a policy, leaves the program its own flags', async () => {
    const own = ['--seed', '3', '--out', 'x', '--policy', 'lenient']
    const agent = ['sh', '-c', `test "$*" = "${own.join(' ')}"`, 'agent', ...own]
    expect(await cli(['run', '--policy', fileOf('dryRun: true'), '--', ...agent])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Every gate passed'),
    })
  })

  test('with --pass-flags and no policy, says how little it checked', async () => {
    const out = scratchFolder()
    const { code, stdout } = await cli(['run', '--pass-flags', '--out', out, '--', ...AGENT, '--policy', 'lenient'])
    expect(code).toBe(0)
    expect(stdout).toContain('No policy was given, so nothing that the program sent was judged.')
    expect(stdout + readFileSync(join(out, 'report.html'), 'utf8')).not.toContain('Every gate passed')
  })

  test('with a policy that has no gates, says how little it checked', async () => {
    const { stdout } = await cli(['run', '--policy', fileOf('hosts: { crm.test: webhook }'), '--', ...AGENT])
    expect(stdout).toContain('The policy has no gates, so nothing that the program sent was judged.')
  })
})
