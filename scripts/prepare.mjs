// Installs and builds whatever is out of date. Plain JavaScript, because it runs before any tool is installed.
// It fetches pnpm through npm, so a clone, an install from git and the image need only Node.
import { execSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

/**
 * Runs `work` unless `stamp` shows that it already ran on these very files.
 * @param {string} stamp
 * @param {string[]} files
 * @param {() => unknown} work
 */
async function whenChanged(stamp, files, work) {
  const hash = createHash('sha256')
  for (const file of files) hash.update(file).update(readFileSync(file))
  const digest = hash.digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  await work()
  writeFileSync(stamp, digest)
}

/** @param {string} folder */
function filesIn(folder) {
  if (!existsSync(folder)) return []
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile() && !path.endsWith('.test.ts'))
}

function install() {
  // For an install from git, npm has put the root's libraries here. It knows nothing of the packages' own.
  if (!existsSync('node_modules/.pnpm')) rmSync('node_modules', { recursive: true, force: true })
  // pnpm links this command into the examples, and warns if it is not there yet.
  if (!existsSync('dist/bin.js')) {
    rmSync('dist/.built', { force: true })
    mkdirSync('dist', { recursive: true })
    writeFileSync('dist/bin.js', '#!/usr/bin/env node\n')
  }
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'))
  // The output goes to stderr, which keeps stdout clean for `npm pack` and `npm start -- --json`.
  execSync(`npm exec --yes --package ${packageManager} -- pnpm install --frozen-lockfile --ignore-scripts`, {
    stdio: ['ignore', 2, 2],
    // The flags of the npm command that started this arrive as variables, and are not meant for this install.
    env: {
      ...process.env,
      CI: 'true',
      NODE_ENV: 'development',
      npm_config_dry_run: 'false',
      npm_config_global: 'false',
    },
  })
}

await whenChanged('node_modules/.installed', ['pnpm-lock.yaml'], install)

const sources = readdirSync('packages').flatMap((name) => filesIn(join('packages', name, 'src')))
const settings = [
  'package.json',
  'pnpm-lock.yaml',
  'tsconfig.json',
  'tsconfig.types.json',
  'scripts/build.mjs',
  ...filesIn('scripts/bundle'),
  'packages/ui/index.html',
  'packages/ui/vite.config.ts',
]
await whenChanged('dist/.built', [...sources, ...settings], () => import('./build.mjs'))
