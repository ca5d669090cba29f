import { mkdir, readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { InputError, isPlainObject, markedEncoding, stringifyJson } from '@sinkbox/core'
import { SinkboxError } from '../errors.ts'

/** A file's text, whether it was saved as UTF-8, with a byte order mark, or as UTF-16. */
export async function readText(path: string | URL): Promise<string> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new SinkboxError(`Cannot read ${path} (${error.code}).`)
  })
  const encoding = markedEncoding(bytes) ?? 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n')
  } catch {
    throw new SinkboxError(`${path} is not valid ${encoding.toUpperCase()}. Save it as UTF-8.`)
  }
}

/** Reads a JSON or YAML file that holds one object. */
export async function readData(path: string | URL): Promise<Record<string, unknown>> {
  const [text, { parseData }] = await Promise.all([readText(path), import('./parse-data.ts')])
  const data = parseData(text, String(path))
  if (!isPlainObject(data)) throw new SinkboxError(`${path}: Expected an object at the top of the file.`)
  return data
}

/** Runs `work` on an object, or on the file at a path, whose name then leads any error. */
export async function withData<T>(
  source: object | string | undefined,
  work: (data: object | undefined) => Promise<T>,
): Promise<T> {
  if (typeof source !== 'string' && !(source instanceof URL)) return work(source)
  const data = await readData(source)
  return work(data).catch((error: unknown) => {
    if (!(error instanceof SinkboxError || error instanceof InputError) || error.cause) throw error
    throw new SinkboxError(error.message.replace(/^(?:(?:world|policy)(?:\.|: ))?/gm, () => `${source}: `))
  })
}

/** Writes readable JSON, all at once or not at all. */
export async function writeJson(path: string, data: unknown): Promise<void> {
  const { DataFile } = await import('lowdb/node')
  try {
    await mkdir(dirname(path), { recursive: true })
    await new DataFile<unknown>(path, {
      parse: JSON.parse,
      stringify: (value) => `${stringifyJson(value, 2)}\n`,
    }).write(data)
  } catch (error) {
    throw new SinkboxError(`Cannot write ${path} (${(error as NodeJS.ErrnoException).code}).`)
  }
}
