// Bundles the private workspaces into dist/, with the declarations that the entry points reach.

import { execFileSync } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { build } from 'esbuild'
import { build as buildPage } from 'vite'

const TYPES = join('dist', 'types')
const manifest = JSON.parse(readFileSync('package.json', 'utf8'))

/** The entry points that `require` can load too. Jest cannot require an ES module. */
const REQUIRABLE = {
  index: 'packages/cli/src/index.ts',
  client: 'packages/client/src/index.ts',
  jest: 'packages/cli/src/test-runners/jest.ts',
  playwright: 'packages/cli/src/test-runners/playwright.ts',
  'node-test': 'packages/cli/src/test-runners/node-test.ts',
}

/** Libraries are bundled, so that users install none and a start opens few files. `ws` tries the last two, and does without. */
const external = [
  ...Object.keys({ ...manifest.optionalDependencies, ...manifest.peerDependencies }),
  'bufferutil',
  'utf-8-validate',
]

const SHARED = /** @type {const} */ ({
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  external,
  metafile: true,
  logLevel: 'warning',
})

rmSync('dist', { recursive: true, force: true })
// Apart, so that a test which imports the client doesn't load the server's libraries with it.
const bundles = [
  await buildModules({
    ...REQUIRABLE,
    vitest: 'packages/cli/src/test-runners/vitest.ts',
    register: 'packages/cli/src/register.ts',
  }),
  await buildModules({ bin: 'packages/cli/src/bin.ts', 'server-thread': 'packages/cli/src/server/server-thread.ts' }),
  await buildCommonJs(),
]
await build({
  entryPoints: ['packages/cli/src/preload.ts'],
  outfile: 'dist/preload.cjs',
  bundle: true,
  platform: 'node',
})
chmodSync('dist/bin.js', 0o755)
writeFileSync('dist/LICENSES.txt', licencesOf(bundles.flatMap(({ inputs }) => Object.keys(inputs))))

await buildPage({ root: 'packages/ui' })

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  stdio: ['ignore', 2, 2],
})
for (const name of readdirSync(TYPES, { recursive: true, encoding: 'utf8' })) {
  if (name.endsWith('.d.ts')) pointAtFiles(join(TYPES, name))
}

/** @param {Record<string, string>} entryPoints */
async function buildModules(entryPoints) {
  const { metafile } = await build({
    ...SHARED,
    entryPoints,
    outdir: 'dist',
    splitting: true,
    format: 'esm',
    // Parsing is the largest cost of a start. Names stay, for stack traces.
    ...{ minifyWhitespace: true, minifySyntax: true, lineLimit: 200, legalComments: 'none' },
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'\nconst require = requireFrom(import.meta.url)",
    },
  })
  return metafile
}

/** One bundle that loads each entry point on demand, so that they share their classes, and a one-line file for each. */
async function buildCommonJs() {
  const entries = Object.entries(REQUIRABLE)
  const contents = entries.map(([name, file]) => `exports['${name}'] = () => require('./${file}')`).join('\n')
  const { metafile } = await build({
    stdin: { contents, resolveDir: '.' },
    outfile: 'dist/commonjs.cjs',
    ...SHARED,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'moduleUrl' },
    banner: { js: "'use strict'\nconst moduleUrl = require('node:url').pathToFileURL(__filename).href" },
  })
  for (const [name] of entries)
    writeFileSync(`dist/${name}.cjs`, `module.exports = require('./commonjs.cjs')['${name}']()\n`)
  return metafile
}

/**
 * Users have no `@sinkbox/*` packages, so declarations must import each other by path.
 * @param {string} file
 */
function pointAtFiles(file) {
  const toRoot = relative(dirname(file), TYPES).replaceAll(sep, '/')
  const text = readFileSync(file, 'utf8')
    .replace(
      /(['"])@sinkbox\/([\w-]+)(?:\/(\w+))?\1/g,
      (_all, _quote, name, entry = 'index') => `'${toRoot}/${name}/src/${entry}.js'`,
    )
    .replace(/(['"])(\.[^'"]*)\.ts\1/g, "'$2.js'")
    .replace(/^import .* from 'zod'/m, '// @ts-ignore: zod is bundled, and no public type rests on it.\n$&')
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
