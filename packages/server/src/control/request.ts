import type { IncomingMessage } from 'node:http'
import { InputError, parseJson, printable } from '@sinkbox/core'

/** The URL as the caller sent it. Express rewrites `url` on its way through routers, and keeps `originalUrl`. */
export function urlOf(request: IncomingMessage & { originalUrl?: string }): URL {
  const url = `http://${request.headers.host ?? 'localhost'}${request.originalUrl ?? request.url}`
  if (!URL.canParse(url)) throw new InputError('The request has no valid URL.')
  return new URL(url)
}

export function withoutBasePath<Request extends IncomingMessage>(request: Request, basePath = ''): Request {
  if (basePath && request.url?.startsWith(`${basePath}/`)) request.url = request.url.slice(basePath.length)
  return request
}

export function parseBody(text: string): unknown {
  try {
    return parseJson(text, 200)
  } catch (error) {
    throw new InputError(`Not valid JSON: ${printable(error instanceof Error ? error.message : String(error))}`)
  }
}

/** An empty value counts as not given. */
export function queryOf({ searchParams }: URL): Record<string, string> {
  return Object.fromEntries([...searchParams].filter(([, value]) => value !== ''))
}
