import { readFile, stat } from 'node:fs/promises'
import { isPlainObject, markedEncoding } from '@sinkbox/core'
import { SinkboxError } from '../errors.ts'

/** A file's text, whether it was saved as UTF-8, with a byte order mark, or as UTF-16. */
export async function readText(path: string | URL, mostBytes?: number): Promise<string> {
  if (mostBytes && (await stat(path).catch(() => ({ size: 0 }))).size > mostBytes)
    throw new SinkboxError(`${path} is over Sinkbox's limit of ${mostBytes / 1024 ** 2} MB.`)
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
