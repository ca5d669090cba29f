// What Sinkbox adds to a whole test suite, under each runner.
import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { interleaved, quantile, report, timed } from '../figures.ts'
import { PEERS } from '../peers.ts'

const FILES = 20
const TESTS_IN_FILE = 10

interface Runner {
  name: string
  /** Its own module, and Sinkbox's in place of that. */
  modules: { plain: string; sinkbox: string }
  extension: 'mjs' | 'cjs'
  command: string[]
}

const RUNNERS: Runner[] = [
  {
    name: 'Vitest',
    modules: { plain: 'vitest', sinkbox: 'sinkbox/vitest' },
    extension: 'mjs',
    command: [resolve('node_modules/vitest/vitest.mjs'), 'run', '--maxWorkers=2'],
  },
  {
    name: 'Jest',
    modules: { plain: '@jest/globals', sinkbox: 'sinkbox/jest' },
    extension: 'cjs',
    command: [PEERS.Jest ?? '', '--maxWorkers=2', '--testMatch=**/*.test.cjs'],
  },
  {
    name: 'Playwright',
    modules: { plain: '@playwright/test', sinkbox: 'sinkbox/playwright' },
    extension: 'cjs',
    command: [resolve('node_modules/@playwright/test/cli.js'), 'test', '--workers=2'],
  },
]

const WAYS = [
  { name: 'no Sinkbox', usesSinkbox: false, config: {} },
  { name: 'no configuration', usesSinkbox: true, config: {} },
  { name: 'globalSetup', usesSinkbox: true, config: { globalSetup: 'sinkbox/global-setup' } },
]

const MAIL = `{ from: 'shop@example.test', to: 'ann@example.test', subject: 'Your refund', text: 'We refunded $40.00.' }`

/** Without Sinkbox, the same mail goes to Nodemailer's stub. */
function testFile({ modules, extension }: Runner, usesSinkbox: boolean): string {
  const load = (names: string, from: string) =>
    extension === 'mjs' ? `import { ${names} } from '${from}'` : `const { ${names} } = require('${from}')`
  const body = usesSinkbox
    ? `async ({ box }) => {
        await createTransport(box.smtp.options).sendMail(${MAIL})
        await expect(box).toHaveSent(email({ to: 'ann@example.test', mentions: '$40.00' }))
      }`
    : `async () => {
        const { message } = await createTransport({ jsonTransport: true }).sendMail(${MAIL})
        expect(message).toContain('$40.00')
      }`
  return [
    load('createTransport', 'nodemailer'),
    ...(usesSinkbox ? [load('email', 'sinkbox')] : []),
    load('expect, test', usesSinkbox ? modules.sinkbox : modules.plain),
    `for (let n = 0; n < ${TESTS_IN_FILE}; n++) test('refund ' + n, ${body})`,
  ].join('\n')
}

/** The package is copied, since a runner would transform one that is linked. */
function writeProject(folder: string, runner: Runner, { usesSinkbox, config }: (typeof WAYS)[number]): void {
  mkdirSync(join(folder, 'node_modules/sinkbox'), { recursive: true })
  for (const name of ['package.json', 'dist'])
    cpSync(name, join(folder, 'node_modules/sinkbox', name), { recursive: true })
  symlinkSync(realpathSync('node_modules/nodemailer'), join(folder, 'node_modules/nodemailer'))
  writeFileSync(join(folder, 'package.json'), '{}')
  const settings = JSON.stringify(runner.name === 'Vitest' ? { test: config } : config)
  writeFileSync(join(folder, `${runner.name.toLowerCase()}.config.mjs`), `export default ${settings}`)
  for (let file = 0; file < FILES; file++)
    writeFileSync(join(folder, `${file}.test.${runner.extension}`), testFile(runner, usesSinkbox))
}

export async function suites(): Promise<void> {
  for (const runner of RUNNERS.filter(({ command }) => command[0])) {
    const scratch = mkdtempSync(resolve('bench/peers/suite-'))
    try {
      const projects = WAYS.map((way, position) => ({ ...way, folder: join(scratch, String(position)) }))
      for (const project of projects) writeProject(project.folder, runner, project)
      const samples = await interleaved(projects, 5, async ({ folder }) => {
        const options = { cwd: folder, env: { PATH: process.env.PATH }, timeout: 300_000 }
        return (await timed(() => promisify(execFile)(process.execPath, runner.command, options))) / 1000
      })
      const bare = quantile(samples['no Sinkbox'] ?? [], 0.5)
      const added = WAYS.slice(1).map(({ name }) => [`added, ${name}`, samples[name]?.map((time) => time - bare)])
      const title = `${FILES * TESTS_IN_FILE} tests in ${FILES} files under ${runner.name}`
      report(title, 's', { ...samples, ...Object.fromEntries(added) }, [
        ['added, globalSetup', 'added, no configuration'],
      ])
    } finally {
      rmSync(scratch, { recursive: true, force: true })
    }
  }
}
