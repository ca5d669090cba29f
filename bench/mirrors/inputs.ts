// Installs what the benchmark of mirrors needs into bench/mirrors/inputs. None of it is committed.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'

const FOLDER = resolve('bench/mirrors/inputs')

function installed(path: string, program: string, ...args: string[]): string {
  if (!existsSync(`${FOLDER}/${path}`)) execFileSync(program, args, { cwd: FOLDER, stdio: ['ignore', 2, 2] })
  return `${FOLDER}/${path}`
}

export const fromNpm = (path: string) =>
  installed(`node_modules/${path}`, 'npm', 'install', '--no-package-lock', '--ignore-scripts')

export const giteaFolder = () =>
  resolve(
    installed(
      'conda/bin/gitea',
      'micromamba',
      'create',
      '-qy',
      '-p',
      `${FOLDER}/conda`,
      '-c',
      'conda-forge',
      'gitea',
      'git',
    ),
    '..',
  )

export const GITHUB = '@octokit/openapi/generated/api.github.com.json'

/** Runs the built command, and returns what it prints. */
export const sinkbox = (...args: string[]) =>
  execFileSync(process.execPath, ['dist/bin.js', ...args], { encoding: 'utf8', maxBuffer: 1e8 })
