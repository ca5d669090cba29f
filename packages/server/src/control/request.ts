import type { IncomingMessage } from 'node:http'
import { InputError, parseJson, printable } from '@sinkbox/core'
import { readBody } from '@sinkbox/sink-kit'
import { Problem } from '../problem.ts'

const MAX_BODY_BYTES = 64 * 1024 * 1024

export function urlOf(request: IncomingMessage): URL {
  const url = `http://${request.headers.host ?? 'localhost'}${request.url}`
  if (!URL.canParse(url)) throw new InputError('The request has no valid URL.')
  return new URL(url)
}

export function parseBody(text: string): unknown {
  try {
    return parseJson(text, 200)
  } catch (error) {
    throw new InputError(`Not valid JSON: ${printable((error as Error).message)}`)
  }
}

/** No body counts as `{}`, and the Content-Type is not checked, so a bare `curl -d` works. */
export async function readJson(request: IncomingMessage): Promise<unknown> {
  const { bytes, problem } = await readBody(request, MAX_BODY_BYTES)
  if (problem === 'too-large') throw new Problem(413, `The body is over ${MAX_BODY_BYTES} bytes.`)
  if (problem) throw new InputError('The request broke off before the end of its body.')
  return bytes.length > 0 ? parseBody(new TextDecoder().decode(bytes)) : {}
}

/** An empty value counts as not given. */
export function queryOf({ searchParams }: URL): Record<string, string> {
  return Object.fromEntries([...searchParams].filter(([, value]) => value !== ''))
}
