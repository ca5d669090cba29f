import { expect, test } from 'vitest'
import { spawnNode } from '../support/cli.ts'
import { folderWith } from './folder-with.ts'

function check(files: Record<string, string | object>) {
  const root = folderWith({ 'package.json': {}, 'pnpm-workspace.yaml': 'catalog: {}', ...files })
  return spawnNode(['--import', 'tsx', 'scripts/check-arrows.ts', root]).ended
}

const refusal = (reason: string) => ({ code: 1, stderr: expect.stringContaining(reason) })

test.for([
  ['server/src/index.ts', "import { mailSink } from '@sinkbox/mail'", 'server may not depend on mail'],
  ['mail/src/index.ts', "import type {\n  Sink,\n} from '@sinkbox/webhook'", 'mail may not depend on webhook'],
  ['client/src/index.ts', "export * from '@sinkbox/sink-kit'", 'client may not depend on sink-kit'],
  ['sink-kit/src/index.ts', "import '@sinkbox/judge'", 'sink-kit may not depend on judge'],
  ['client/src/index.ts', "await import('../../server/src/index.ts')", 'reaches outside its package'],
  ['cli/src/bin.ts', "import '../../mail/src/index.ts'", 'reaches outside its package'],
  ['cli/src/sinks.ts', "import '../../mail/src/mail.ts'", 'reaches outside its package'],
  ['core/src/index.ts', "import { readFile } from 'node:fs'", 'core does no I/O'],
  ['judge/src/index.ts', "import { join } from 'path'", 'judge does no I/O'],
  ['payments/src/index.ts', "import type Stripe from 'stripe'", 'does not declare stripe. Add it to dependencies'],
  ['payments/src/index.ts', "type Stripe = import('stripe').Stripe", 'does not declare stripe'],
  ['core/src/a.test.ts', "import 'vitest'", 'does not declare vitest. Add it to devDependencies'],
])('the arrow check stops %s at %j', async ([path, source, reason]) => {
  const files = { [`packages/${path.split('/')[0]}/package.json`]: {}, [`packages/${path}`]: source }
  expect(await check(files)).toMatchObject(refusal(reason))
})

const zod = { zod: 'catalog:' }

test.for([
  ['declares zod for tests only', { devDependencies: zod }, 'index.ts', {}],
  ['which no source imports', { dependencies: zod }, 'index.test.ts', {}],
  ['declares ws, which nothing there uses', { dependencies: { ...zod, ws: 'catalog:' } }, 'index.ts', {}],
  ['declares ws, which nothing there uses', { dependencies: zod }, 'index.ts', { ws: '8' }],
  ['Write "catalog:"', { dependencies: { zod: '4' } }, 'index.ts', {}],
  ['elsewhere it is "^4"', { dependencies: zod }, 'index.ts', { zod: '^3' }],
  ['npm cannot install', { dependencies: zod }, 'index.ts', zod],
  ['lists zod, which no package declares', {}, 'index.ts', {}],
] as const)('the arrow check says of a manifest: %s', async ([reason, manifest, file, devDependencies]) => {
  const result = await check({
    'package.json': { devDependencies },
    'pnpm-workspace.yaml': 'catalog: { zod: ^4 }',
    'packages/core/package.json': manifest,
    [`packages/core/src/${file}`]: "import 'zod/v4/core'",
  })
  expect(result).toMatchObject(refusal(reason))
})

test('the arrow check passes the list of sinks, types, tools, strings and other projects', async () => {
  const result = await check({
    'package.json': { scripts: { typecheck: 'tsc' }, devDependencies: { typescript: '7' } },
    'pnpm-workspace.yaml': "catalog: { ws: '8', '@types/ws': '8' }",
    'packages/cli/package.json': { dependencies: { ws: 'catalog:' }, devDependencies: { '@types/ws': 'catalog:' } },
    'packages/cli/src/sinks.ts': "import 'ws'\nexport { mailSink } from '../../mail/src/index.ts'",
    'test/a.test.ts': "const program = `\nimport 'express'`",
    'test/projects/other/package.json': {},
    'test/projects/other/a.js': "import 'jest'",
  })
  expect(result).toMatchObject({ code: 0, stderr: '' })
})
