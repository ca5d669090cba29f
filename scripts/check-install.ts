// Installs the committed tree into an empty project, as a user would, and runs the main job there.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const repository = process.cwd()
const scratch = mkdtempSync(join(tmpdir(), 'sinkbox-install-'))

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
}

function packed(): string {
  const clone = join(scratch, 'clone')
  run(scratch, 'git', 'clone', '--quiet', repository, clone)
  return join(clone, run(clone, 'npm', 'pack', '--silent').trim())
}

try {
  const sources = { tarball: packed(), git: `git+${pathToFileURL(repository)}` }
  for (const [way, source] of Object.entries(sources)) {
    const project = join(scratch, way)
    cpSync(join(repository, 'test/projects/consumer'), project, { recursive: true })
    run(project, 'npm', 'install', '--save-dev', source)
    execFileSync('npm', ['test'], { cwd: project, stdio: 'inherit' })
    console.log(`Installed from ${way}: the main job runs and its types resolve.`)
  }
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
