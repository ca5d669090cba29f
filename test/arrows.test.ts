import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { spawnNode } from './support/cli.ts'
import { scratchFolder } from './support/files.ts'

test.for([
  ['server', "import { mailSink } from '@sinkbox/mail'", 'server may not depend on mail'],
  ['mail', "import type {\n  Sink,\n} from '@sinkbox/webhook'", 'mail may not depend on webhook'],
  ['client', "await import('../../server/src/index.ts')", 'reaches outside its package'],
  ['core', "import { readFile } from 'node:fs'", 'core does no I/O'],
  ['payments', "import Stripe from 'stripe'", 'not among the root'],
])('the arrow check stops %s at %j', async ([name, source, reason]) => {
  const root = scratchFolder()
  mkdirSync(join(root, 'packages', name, 'src'), { recursive: true })
  writeFileSync(join(root, 'package.json'), '{}')
  writeFileSync(join(root, 'packages', name, 'src/index.ts'), source)
  const result = await spawnNode(['--import', 'tsx', 'scripts/check-arrows.ts', root]).ended
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(reason) })
})
