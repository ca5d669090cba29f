// The mirrors that a world names. A large one is packed once, and then costs little to send again.
import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { isPlainObject, parseJson, stringifyJson, tryParseJson } from '@sinkbox/core'
import type { World } from '@sinkbox/kinds'
import { SinkboxError } from '../errors.ts'
import { readData, readText } from './read.ts'

const LARGE = 50_000
const MOST_BYTES = 32 * 1024 * 1024

/** The last form of each file or object, with what it was made from. */
const known = new Map<string, { basis: string; mirror: unknown }>()

function packed(text: string): unknown {
  return text.length > LARGE ? { packed: gzipSync(text).toString('base64') } : parseJson(text)
}

async function remembered(key: string, basis: string, textOf: () => string | Promise<string>): Promise<unknown> {
  const last = known.get(key)
  const mirror = last?.basis === basis ? last.mirror : packed(await textOf())
  known.set(key, { basis, mirror })
  return mirror
}

/** The reader that explains slips takes seconds over a file of megabytes, so a large one goes there only if it must. */
export async function readMirror(path: string): Promise<unknown> {
  const text = await readText(path, MOST_BYTES)
  return (text.length > 4 * LARGE && tryParseJson(text)) || readData(path)
}

async function mirrorAt(path: string): Promise<unknown> {
  const { size, mtimeMs } = await stat(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new SinkboxError(`Cannot read the mirror ${path} (${code}).`)
  })
  return remembered(path, `${size} ${mtimeMs}`, async () => stringifyJson(await readMirror(path)))
}

/** The world with each mirror as the server takes it. A path starts from `folder`. */
export async function withMirrors(world: object | undefined, folder: string): Promise<object | undefined> {
  if (!isPlainObject(world) || !isPlainObject(world.mirrors)) return world
  const entries = Object.entries(world.mirrors).map(async ([name, given]) => {
    if (typeof given === 'string') return [name, await mirrorAt(resolve(folder, given))]
    if (!isPlainObject(given) || 'packed' in given) return [name, given]
    const text = stringifyJson(given)
    return [name, await remembered(`object ${name}`, text, () => text)]
  })
  return { ...world, mirrors: Object.fromEntries(await Promise.all(entries)) }
}

/** A world, or its path, with each path changed. */
export function withPaths(world: World | string, change: (path: string) => string): World | string {
  if (typeof world === 'string') return change(world)
  const mirrors = Object.entries(world.mirrors ?? {}).map(([name, each]) => [
    name,
    typeof each === 'string' ? change(each) : each,
  ])
  return mirrors.length > 0 ? { ...world, mirrors: Object.fromEntries(mirrors) } : world
}
