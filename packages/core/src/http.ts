import type { Fields } from './effects.ts'
import { own, stringifyJson } from './json.ts'
import type { Refusal } from './sink.ts'

export interface HttpHead {
  /** The whole URL, as the client called it. */
  url?: string
  method: string
  /** As sent, without the query string. */
  path: string
  /** As sent, without the `?`. */
  query: string
  /** By lower-case name. */
  headers: Fields
}

export interface Upload {
  field: string
  filename: string
  contentType: string
  bytes: Uint8Array
}

export interface HttpRequest extends HttpHead {
  /** Byte for byte as sent. */
  raw: Uint8Array
  /** With any Content-Encoding undone. */
  body: Uint8Array
  /** The parts of a well-formed multipart/form-data body. */
  multipart?: { fields: [string, string][]; files: Upload[]; unread?: string }
  warnings: string[]
  /** Why `body` is not what the sender meant, such as a compression that could not be undone. */
  unread?: string
}

export interface HttpReply {
  status: number
  headers?: Fields
  body?: string
}

export function header(head: HttpHead, name: string): string | undefined {
  const value = own(head.headers, name)
  return Array.isArray(value) ? value[0] : value
}

export function basicCredentials(head: HttpHead): { user: string; password: string } | undefined {
  try {
    const [, encoded] = /^basic +(.+)$/i.exec(header(head, 'authorization') ?? '') ?? []
    const [user = '', ...rest] = atob(encoded ?? '').split(':')
    return encoded ? { user, password: rest.join(':') } : undefined
  } catch {
    return undefined
  }
}

/** The host that the request was meant for, with no port. */
export function hostOf(head: HttpHead): string {
  return (header(head, 'host') ?? '').toLowerCase().replace(/\.?(?::\d+)?$/, '')
}

/** A Bearer token, or the user name of Basic authentication. */
export function authorizedAs(head: HttpHead): string | undefined {
  return /^bearer +(.+)$/i.exec(header(head, 'authorization') ?? '')?.[1] ?? basicCredentials(head)?.user
}

/** How a call is logged when no other kind describes it. */
export function genericCall(method: string) {
  return { kind: method === 'GET' || method === 'HEAD' ? 'read' : 'request', action: method.toLowerCase() } as const
}

/** `127.0.0.1:8026`, or `[::1]:8026`. */
export function authority(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`
}

const STATUSES: Record<Refusal['cause'], number> = {
  closed: 410,
  blocked: 403,
  'too-large': 413,
  malformed: 400,
  unavailable: 503,
  error: 500,
  'rate-limit': 429,
}

export function statusOfRefusal({ cause, status }: Refusal): number {
  return status ?? STATUSES[cause]
}

export function retryHeader({ retryAfter }: Refusal): Fields {
  return retryAfter === undefined ? {} : { 'retry-after': String(retryAfter) }
}

export function jsonReply(status: number, body: unknown, headers: Fields = {}): HttpReply {
  return { status, headers: { 'content-type': 'application/json', ...headers }, body: stringifyJson(body) }
}

/** For a sink that has no provider's style to follow. */
export function jsonRefusal(refusal: Refusal): HttpReply {
  const { cause, code = cause, message } = refusal
  return jsonReply(statusOfRefusal(refusal), { error: { code, message } }, retryHeader(refusal))
}

/** The pairs of a form that Sinkbox itself wrote, or of a query that is no evidence. A sink decodes what it logs. */
export function parseForm(text: string): [string, string][] {
  // The `&` keeps URLSearchParams from dropping a leading `?`, which here is part of the first name.
  return [...new URLSearchParams(`&${text}`)]
}
