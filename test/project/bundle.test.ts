import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { spawnNode } from '../support/cli.ts'
import { folderWith } from './folder-with.ts'

test("the package lists what it bundles, the live view's library and CLDR too, each with its notice", () => {
  const parts = JSON.parse(readFileSync('dist/bundled.json', 'utf8'))
  const notices = readFileSync('dist/LICENSES.txt', 'utf8')
  expect(parts.map(({ name }) => name)).toEqual(expect.arrayContaining(['zod', 'preact', 'Unicode CLDR']))
  for (const { name, version } of parts) expect(notices).toContain(`== ${name} ${version} ==`)
  expect(notices).toContain('UNICODE LICENSE V3')
})

const LIBRARIES = {
  'node_modules/bare/package.json': { name: 'bare', version: '1.0.0' },
  'node_modules/a/package.json': { name: 'a', version: '1.0.0' },
  'node_modules/a/LICENSE': 'Free.',
  'node_modules/b/node_modules/a/package.json': { name: 'a', version: '2.0.0' },
  'node_modules/b/node_modules/a/LICENSE': 'Free.',
}

test.for([
  ['bare 1.0.0 is bundled, but has no notice', ['node_modules/bare/index.js']],
  ['names.json is bundled, but has no notice', ['packages/core/src/names.json']],
  ['a is bundled as 1.0.0 and 2.0.0', ['node_modules/a/index.js', 'node_modules/b/node_modules/a/index.js']],
])('the build fails when %s', async ([reason, files]) => {
  const program = `import { contentsOf } from '${pathToFileURL('scripts/bundle/contents.mjs')}'
    contentsOf(${JSON.stringify(files)})`
  const result = await spawnNode(['--input-type=module', '-e', program], { cwd: folderWith(LIBRARIES) }).ended
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(reason as string) })
})
