import { readdirSync, readFileSync } from 'node:fs'
import { isAbsolute, join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { spawnNode } from '../support/cli.ts'
import { folderWith } from './folder-with.ts'

test('no source map holds a path of the machine that built it', () => {
  const maps = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.map'))
  expect(maps).toEqual(expect.arrayContaining(['bin.js.map', 'commonjs.cjs.map', join('ui', 'app.js.map')]))
  for (const name of maps) {
    const text = readFileSync(join('dist', name), 'utf8')
    expect(JSON.parse(text).sources.filter((path) => isAbsolute(path) || path.startsWith('file:'))).toEqual([])
    expect(text.includes(`${process.cwd()}/`), name).toBe(false)
  }
})

test.for(['index.js', 'index.cjs'])("with source maps, %s names its sources, or the caller's line", async (entry) => {
  const cwd = folderWith({
    'caller.mjs': `import * as loaded from ${JSON.stringify(resolve('dist', entry))}
      const { connect, email, start } = loaded.default ?? loaded
      const tell = (error) => console.log(error.stack.split('\\n').find((line) => line.startsWith('    at ')))
      const sinkbox = await start()
      const box = await sinkbox.sandbox()
      await box.expectOne(email(), { timeoutMs: 0 }).catch(tell)
      await connect(sinkbox.url, { get token() { throw new Error() } }).catch((error) => console.log(error.stack))
      await sinkbox.close()`,
  })
  const { stdout, stderr } = await spawnNode(['--enable-source-maps', 'caller.mjs'], { cwd }).ended
  expect(stderr).toBe('')
  expect(stdout.split('\n')[0]).toContain('caller.mjs:6:')
  expect(stdout).toMatch(/packages\/client\/src\/[\w/-]+\.ts:\d+/)
})
