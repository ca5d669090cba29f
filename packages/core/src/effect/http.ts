import { own } from '../values/json.ts'
import type { Fields } from './fields.ts'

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

/** `127.0.0.1:8026`, or `[::1]:8026`. */
export function authority(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`
}
