// How well mirrors stand in for real APIs. `npm run bench:mirrors pairs` runs only that measure.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gitea } from './mirrors/gitea.ts'
import { limits } from './mirrors/limits.ts'
import { pairs } from './mirrors/pairs.ts'

const asked = process.argv.slice(2)
const folder = mkdtempSync(join(tmpdir(), 'sinkbox-mirrors-'))
try {
  for (const [name, measure] of Object.entries({ pairs, gitea, limits }))
    if (asked.length === 0 || asked.includes(name)) await measure(folder)
} finally {
  rmSync(folder, { recursive: true, force: true })
}
