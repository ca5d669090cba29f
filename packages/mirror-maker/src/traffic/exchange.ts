import { counted, InputError, type Json, listed, quote, tryParseJson } from '@sinkbox/core'
import { nested } from '@sinkbox/records/mirror'

/** One recorded request, and its answer. */
export interface Exchange {
  origin: string
  method: string
  path: string
  query: string
  /** In milliseconds, by the server's clock if that is known. */
  at: number
  requestHeaders: Record<string, string>
  body?: Json
  isForm?: boolean
  status: number
  /** Of the answer, by lower-case name. */
  headers: Record<string, string>
  reply?: Json
  /** The answer is a page, a picture or the like. */
  isOtherContent?: boolean
}

export const isSuccess = ({ status }: Exchange) => status < 300

export function bodyIn(text: string, type: string): Pick<Exchange, 'body' | 'isForm'> {
  const body = tryParseJson(text, 100)
  return body === undefined && text && type.includes('urlencoded')
    ? { body: nested(new URLSearchParams(text)), isForm: true }
    : { body }
}

/** These tell of the caller or the moment, and not of the API. */
const isPassing = (status: number) =>
  status < 200 || (status >= 300 && status < 400) || status >= 500 || [401, 403, 429].includes(status)

/** The calls to one API, out of all that a browser or a proxy saved. Unless `host` is given, that is the one with most. */
export function callsTo(all: readonly Exchange[], host?: string): { calls: Exchange[]; notes: string[] } {
  const usable = all.filter(
    (each) =>
      /^(?:GET|POST|PUT|PATCH|DELETE)$/.test(each.method) &&
      !isPassing(each.status) &&
      !(each.isOtherContent && isSuccess(each) && each.method === 'GET'),
  )
  const hostOf = ({ origin }: Exchange) => origin.replace(/^\w+:\/\//, '')
  const counts = new Map<string, number>()
  for (const each of usable)
    counts.set(hostOf(each), (counts.get(hostOf(each)) ?? 0) + (each.reply === undefined ? 0.1 : 1))
  const hosts = [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name)
  const chosen = host === undefined ? hosts[0] : hosts.find((name) => name === host || name.startsWith(`${host}:`))
  if (chosen === undefined) {
    const others = hosts.length > 0 ? ` It has calls to ${listed(hosts)}.` : ''
    throw new InputError(`The traffic has no answered call to ${host === undefined ? 'an API' : quote(host)}.${others}`)
  }
  const calls = usable.filter((each) => hostOf(each) === chosen)
  const others = hosts.filter((name) => name !== chosen)
  const bodiless = calls.filter(
    (each) => each.method === 'GET' && each.status === 200 && each.reply === undefined,
  ).length
  const notes = [
    others.length > 0 &&
      `Only the calls to ${chosen} are used, and not those to ${listed(others, 'and', 3)}. Choose another with --host.`,
    usable.length < all.length &&
      `Left out: ${counted(all.length - usable.length, 'request')} for pages or files, or with a redirect, a refused login, a server error or no answer.`,
    bodiless > 0 && `${counted(bodiless, 'answer')} had no body. Save the HAR file with its content.`,
  ]
  return { calls, notes: notes.filter((note) => note !== false) }
}
