// What the routes share.
import { isPlainObject, parseInput, stringifyJson } from '@sinkbox/core'
import type { OwnCall, OwnReply, OwnRoute } from '@sinkbox/sink-kit'
import * as z from 'zod'
import { mailboxOf, type Stored, withIds } from '../mailbox.ts'
import { search } from '../search.ts'

export const text = (body: string | Uint8Array, status = 200): OwnReply => ({
  status,
  headers: { 'content-type': 'text/plain; charset=utf-8' },
  body,
})
export const json = (value: unknown, status = 200): OwnReply => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: stringifyJson(value),
})

export const OK = text('ok')

/** Nothing that a mail holds may run, or reach this server as its reader. */
export const SANDBOXED =
  "sandbox allow-same-origin allow-popups allow-popups-to-escape-sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:"

/** An object whose keys may be in any letter case. A null counts as absent, and other keys are ignored. */
export function caseBlind<Shape extends z.ZodRawShape>(shape: Shape) {
  const nameOf = (key: string) => Object.keys(shape).find((name) => name.toLowerCase() === key.toLowerCase()) ?? key
  const renamed = (value: unknown) =>
    isPlainObject(value)
      ? Object.fromEntries(
          Object.entries(value).flatMap(([key, member]) => (member === null ? [] : [[nameOf(key), member]])),
        )
      : value
  return z.preprocess(renamed, z.object(shape))
}

export const textList = z.array(z.string()).default([])

export async function bodyOf<Schema extends z.ZodType>({ body }: OwnCall, schema: Schema): Promise<z.output<Schema>> {
  return parseInput(schema, await body())
}

export function searchIn(
  { sandbox, query }: OwnCall,
  mails: Stored[],
  words = query.get('query') ?? '',
): Promise<Stored[]> {
  return search(sandbox, mails, words, query.get('tz') || undefined)
}

/** `latest` is the newest mail, of those that the call's `query` finds if it has one. */
export async function findMail(call: OwnCall, id = ''): Promise<Stored | undefined> {
  const mails = await mailboxOf(call.sandbox)
  if (id !== 'latest') return withIds(mails, [id])[0]
  return (call.query.get('query')?.trim() ? await searchIn(call, mails) : mails)[0]
}

export const NO_MAIL = text('No message has that id.', 404)

/** A GET of something about one mail. */
export function mailRoute(
  path: string,
  handle: (mail: Stored, call: OwnCall) => OwnReply | Promise<OwnReply>,
): OwnRoute {
  return {
    method: 'GET',
    path: `/api/v1/message/:id${path}`,
    async handle(call) {
      const mail = await findMail(call, call.params.id)
      return mail ? handle(mail, call) : NO_MAIL
    },
  }
}
