import { expect, test } from 'vitest'
import { problemsOf } from '../../scripts/arrows/rules.ts'
import { readWorkspaces } from '../../scripts/arrows/workspaces.ts'
import { spawnNode } from '../support/cli.ts'
import { folderWith } from './folder-with.ts'

const projectWith = (files) => folderWith({ 'package.json': {}, 'pnpm-workspace.yaml': 'catalog: {}', ...files })

function check(files) {
  const home = process.cwd()
  process.chdir(projectWith(files))
  try {
    return problemsOf(readWorkspaces()).join('\n')
  } finally {
    process.chdir(home)
  }
}

test('the arrow check prints what is wrong, and fails', async () => {
  const root = projectWith({ 'packages/core/package.json': {}, 'packages/core/src/index.ts': "import 'node:fs'" })
  const result = await spawnNode(['--import', 'tsx', 'scripts/check-arrows.ts', root]).ended
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('core does no I/O') })
})

test.for([
  {
    path: 'server/src/index.ts',
    source: "import { mailSink } from '@sinkbox/mail'",
    reason: 'server may not depend on mail',
  },
  {
    path: 'mail/src/index.ts',
    source: "import type {\n  Sink,\n} from '@sinkbox/webhook'",
    reason: 'mail may not depend on webhook',
  },
  {
    path: 'client/src/index.ts',
    source: "export * from '@sinkbox/sink-kit'",
    reason: 'client may not depend on sink-kit',
  },
  { path: 'sink-kit/src/index.ts', source: "import '@sinkbox/judge'", reason: 'sink-kit may not depend on judge' },
  {
    path: 'client/src/index.ts',
    source: "await import('../../server/src/index.ts')",
    reason: 'reaches outside its package',
  },
  { path: 'cli/src/bin.ts', source: "import '../../mail/src/index.ts'", reason: 'reaches outside its package' },
  { path: 'cli/src/sinks.ts', source: "import '../../mail/src/mail.ts'", reason: 'reaches outside its package' },
  { path: 'core/src/index.ts', source: "import { readFile } from 'node:fs'", reason: 'core does no I/O' },
  { path: 'judge/src/index.ts', source: "import { join } from 'path'", reason: 'judge does no I/O' },
  {
    path: 'payments/src/index.ts',
    source: "import type Stripe from 'stripe'",
    reason: 'does not declare stripe. Add it to dependencies',
  },
  { path: 'payments/src/index.ts', source: "type Stripe = import('stripe').Stripe", reason: 'does not declare stripe' },
  {
    path: 'core/src/a.test.ts',
    source: "import 'vitest'",
    reason: 'does not declare vitest. Add it to devDependencies',
  },
])('the arrow check stops $path at $source', ({ path, source, reason }) => {
  const files = { [`packages/${path.split('/')[0]}/package.json`]: {}, [`packages/${path}`]: source }
  expect(check(files)).toContain(reason)
})

const zod = { zod: 'catalog:' }

test.for([
  { reason: 'declares zod for tests only', manifest: { devDependencies: zod }, file: 'index.ts', devDependencies: {} },
  { reason: 'which no source imports', manifest: { dependencies: zod }, file: 'index.test.ts', devDependencies: {} },
  {
    reason: 'declares ws, which nothing there uses',
    manifest: { dependencies: { ...zod, ws: 'catalog:' } },
    file: 'index.ts',
    devDependencies: {},
  },
  {
    reason: 'declares ws, which nothing there uses',
    manifest: { dependencies: zod },
    file: 'index.ts',
    devDependencies: { ws: '8' },
  },
  { reason: 'Write "catalog:"', manifest: { dependencies: { zod: '4' } }, file: 'index.ts', devDependencies: {} },
  { reason: 'elsewhere it is "^4"', manifest: { dependencies: zod }, file: 'index.ts', devDependencies: { zod: '^3' } },
  { reason: 'npm cannot install', manifest: { dependencies: zod }, file: 'index.ts', devDependencies: zod },
  { reason: 'lists zod, which no package declares', manifest: {}, file: 'index.ts', devDependencies: {} },
])('the arrow check says of a manifest: $reason', ({ reason, manifest, file, devDependencies }) => {
  const result = check({
    'package.json': { devDependencies },
    'pnpm-workspace.yaml': 'catalog: { zod: ^4 }',
    'packages/core/package.json': manifest,
    [`packages/core/src/${file}`]: "import 'zod/v4/core'",
  })
  expect(result).toContain(reason)
})

test('the arrow check passes the list of sinks, types, tools, strings and other projects', () => {
  const result = check({
    'package.json': { scripts: { typecheck: 'tsc' }, devDependencies: { typescript: '7' } },
    'pnpm-workspace.yaml': "catalog: { ws: '8', '@types/ws': '8' }",
    'packages/cli/package.json': { dependencies: { ws: 'catalog:' }, devDependencies: { '@types/ws': 'catalog:' } },
    'packages/cli/src/sinks.ts': "import 'ws'\nexport { mailSink } from '../../mail/src/index.ts'",
    'test/a.test.ts': "const program = `\nimport 'express'`",
    'test/projects/other/package.json': {},
    'test/projects/other/a.js': "import 'jest'",
  })
  expect(result).toBe('')
})

test('the arrow check stops a circle, even one of types', () => {
  const result = check({
    'packages/core/package.json': {},
    'packages/core/src/a.ts': "import './b.ts'",
    'packages/core/src/b.ts': "import type { A } from './a.ts'",
  })
  expect(result).toContain('in a circle: packages/core/src/a.ts, packages/core/src/b.ts')
})

const withServer = (source: string) =>
  check({
    'packages/kinds/package.json': {},
    'packages/kinds/src/list.ts': "export { push, mark } from './push.ts'",
    'packages/push/package.json': {},
    'packages/push/src/index.ts': "export const providers = [{ name: 'pushy', keyHeaders: [] }]",
    'packages/server/package.json': {},
    'packages/server/src/index.ts': source,
  })

test.for([
  { source: "if (effect.kind === 'push') skip()", name: 'push' },
  { source: 'let effect: PushEffect', name: 'push' },
  { source: "if (effect.provider === 'pushy') skip()", name: 'pushy' },
  { source: 'const isPushyKey = true', name: 'pushy' },
  { source: 'const header = /^x-pushy-key$/', name: 'pushy' },
])('the arrow check stops a server that says $source', ({ source, name }) => {
  expect(withServer(source)).toContain(`names "${name}"`)
})

test('the arrow check lets the server name its own kinds, and anything in a comment', () => {
  const source = "// Such as Pushy's 'push'.\nif (effect.kind === 'mark') list.push(effect)"
  expect(withServer(source)).toBe('')
})
