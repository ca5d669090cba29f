import { mkdir, readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import {
  compareDecimals,
  ExactNumber,
  InputError,
  isPlainObject,
  markedEncoding,
  printable,
  quote,
  stringifyJson,
} from '@sinkbox/core'
import { SinkboxError } from './errors.ts'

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
  const [text, { default: yaml }] = await Promise.all([readText(path), import('yaml')])
  const { parseDocument, visit } = yaml
  // JSON is YAML too, except that it may be indented with tabs.
  const document = parseDocument(
    /^\s*\{/.test(text) ? text.replace(/^\t+/gm, (tabs) => ' '.repeat(tabs.length)) : text,
    { merge: true, version: '1.2' },
  )
  const [problem] = [...document.errors, ...document.warnings]
  if (problem) {
    const line = text.split('\n')[(problem.linePos?.[0].line ?? 1) - 1] ?? ''
    const shown = quote(line.trim().replaceAll('\u00a0', '<no-break space>'))
    throw new SinkboxError(`${path}: ${printable(problem.message.replace(/:?\n.*/s, ''))}, in ${shown}`)
  }
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value !== 'number' || node.source === undefined) return
      // YAML would turn the phone number +15555550123 and the id 0042 into other numbers, and round a long one.
      const order = compareDecimals(node.source, String(node.value))
      if (order !== 0) node.value = order === undefined ? node.source : new ExactNumber(node.source)
    },
  })
  const data: unknown = document.toJS()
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
