// Installs the committed tree into an empty project, as a user would, and runs the main job and every test runner there.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { checkRunners } from './check-runners.ts'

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

function installed(fixture: string, source: string): string {
  const project = mkdtempSync(join(scratch, `${fixture}-`))
  cpSync(join(repository, 'test/projects', fixture), project, { recursive: true })
  run(project, 'npm', 'install', '--save-dev', source)
  return project
}

try {
  const sources = { tarball: packed(), git: `git+${pathToFileURL(repository)}` }
  for (const [way, source] of Object.entries(sources)) {
    execFileSync('npm', ['test'], { cwd: installed('consumer', source), stdio: 'inherit' })
    console.log(`Installed from ${way}: the main job runs and its types resolve.`)
  }
  const project = installed('runners', sources.tarball)
  execFileSync('npx', ['tsc'], { cwd: project, stdio: 'inherit' })
  checkRunners(project)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
