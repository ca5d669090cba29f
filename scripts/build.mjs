// Bundles the private workspaces into dist/, with the declarations that the entry points reach.

import { execFileSync } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { build } from 'esbuild'
import { build as buildPage } from 'vite'

const TYPES = join('dist', 'types')
const manifest = JSON.parse(readFileSync('package.json', 'utf8'))

rmSync('dist', { recursive: true, force: true })
const { metafile } = await build({
  entryPoints: {
    index: 'packages/cli/src/index.ts',
    bin: 'packages/cli/src/bin.ts',
    vitest: 'packages/cli/src/vitest.ts',
    'server-thread': 'packages/cli/src/server-thread.ts',
    register: 'packages/cli/src/register.ts',
    client: 'packages/client/src/index.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies }),
  metafile: true,
  logLevel: 'warning',
})
await build({
  entryPoints: ['packages/cli/src/preload.ts'],
  outfile: 'dist/preload.cjs',
  bundle: true,
  platform: 'node',
})
chmodSync('dist/bin.js', 0o755)
writeFileSync('dist/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)))

await buildPage({ root: 'packages/ui' })

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  stdio: ['ignore', 2, 2],
})
for (const name of readdirSync(TYPES, { recursive: true, encoding: 'utf8' })) {
  if (name.endsWith('.d.ts')) pointAtFiles(join(TYPES, name))
}

/**
 * Users have no `@sinkbox/*` packages, so declarations must import each other by path.
 * @param {string} file
 */
function pointAtFiles(file) {
  const toRoot = relative(dirname(file), TYPES).replaceAll(sep, '/')
  const text = readFileSync(file, 'utf8')
    .replace(
      /(['"])@sinkbox\/(\w+)(?:\/(\w+))?\1/g,
      (_all, _quote, name, entry = 'index') => `'${toRoot}/${name}/src/${entry}.js'`,
    )
    .replace(/(['"])(\.[^'"]*)\.ts\1/g, "'$2.js'")
  writeFileSync(file, text)
}

/**
 * The notices of the libraries that are bundled rather than installed.
 * @param {string[]} inputs
 */
function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []))
  const notices = [...folders].flatMap((folder) => {
    const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name))
    return files.map(
      (name) => `== ${folder.split('node_modules/').at(-1)} ==\n\n${readFileSync(join(folder, name), 'utf8')}`,
    )
  })
  return notices.join('\n\n')
}
