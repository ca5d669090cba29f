import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { cli } from './cli.ts'
import { scratchFolder } from './files.ts'

/** `sinkbox mirror` on files with these contents, or at these URLs. */
export async function tryMirror(sources, args = [], folder = scratchFolder()) {
  const paths = sources.map((source, position) => {
    if (source instanceof URL) return source.pathname
    const path = join(folder, `source-${position}`)
    writeFileSync(path, typeof source === 'string' ? source : JSON.stringify(source))
    return path
  })
  const path = join(folder, 'crm.mirror.json')
  return { path, ...(await cli(['mirror', ...paths, '--name', 'crm', '--out', path, ...args])) }
}

export async function makeMirror(...given) {
  const made = await tryMirror(...given)
  expect(made.code, made.stderr).toBe(0)
  const text = readFileSync(made.path, 'utf8')
  return { ...made, text, file: JSON.parse(text) }
}

/** Calls the mirror `crm`, as in `call('POST /v1/tickets', { title })`. */
export const callerOf = (box) => async (route, body?) => {
  const [method, path] = route.split(' ')
  const isJson = body !== undefined && !(body instanceof URLSearchParams)
  const response = await fetch(`${box.env.MIRRORS_URL}/crm${path}`, {
    method,
    headers: { authorization: 'Bearer anything', ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  })
  const text = await response.text()
  return { status: response.status, headers: response.headers, body: text && JSON.parse(text) }
}
