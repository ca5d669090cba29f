// Installs and builds whatever is out of date. Plain JavaScript, because it runs before any tool is installed.
// With --workspace, the tools that npm installs for a git dependency are not enough: pnpm must link the workspaces.
import { execSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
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
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'))
  // The output goes to stderr, which keeps stdout clean for `npm pack` and `npm start -- --json`.
  execSync(`npm exec --yes --package ${packageManager} -- pnpm install --frozen-lockfile --ignore-scripts`, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, CI: 'true', NODE_ENV: 'development', npm_config_dry_run: 'false' },
  })
}

const installedByNpm = existsSync('node_modules/esbuild') && !existsSync('node_modules/.pnpm')
if (!installedByNpm || process.argv.includes('--workspace')) {
  await whenChanged('node_modules/.installed', ['pnpm-lock.yaml'], install)
}

const sources = readdirSync('packages').flatMap((name) => filesIn(join('packages', name, 'src')))
const settings = [
  'package.json',
  'pnpm-lock.yaml',
  'tsconfig.json',
  'tsconfig.types.json',
  'scripts/build.mjs',
  'packages/ui/index.html',
  'packages/ui/vite.config.ts',
]
await whenChanged('dist/.built', [...sources, ...settings], () => import('./build.mjs'))
