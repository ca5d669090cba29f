// Listing, searching, marking and deleting.
import type { OwnCall, OwnReply, OwnRoute } from '@sinkbox/sink-kit'
import * as z from 'zod'
import { effectsOf, mailboxOf, markDeleted, type Stored, unreadIn, withIds } from '../mailbox.ts'
import { summaryOf } from '../shapes.ts'
import { bodyOf, caseBlind, json, OK, searchIn, textList } from './route.ts'
import { tagsOf } from './tags.ts'

const PAGE_SIZE = 50

async function pageOf({ sandbox, query }: OwnCall, all: Stored[], found: Stored[]): Promise<OwnReply> {
  const numberOf = (name: string) => (/^\d+$/.test(query.get(name) ?? '') ? Number(query.get(name)) : undefined)
  const start = numberOf('start') ?? 0
  const limit = numberOf('limit') ?? PAGE_SIZE
  const messages = []
  for (const mail of found.slice(start, limit > 0 ? start + limit : undefined))
    messages.push(await summaryOf(sandbox, mail))
  return json({
    total: all.length,
    unread: unreadIn(all),
    count: messages.length,
    messages_count: found.length,
    messages_unread: unreadIn(found),
    start,
    tags: tagsOf(all),
    messages,
  })
}

const readRequest = caseBlind({ Read: z.boolean().default(false), IDs: textList, Search: z.string().default('') })
const deleteRequest = caseBlind({ IDs: textList })

export const listRoutes: OwnRoute[] = [
  {
    method: 'GET',
    path: '/api/v1/messages',
    async handle(call) {
      const all = await mailboxOf(call.sandbox)
      return pageOf(call, all, all)
    },
  },
  {
    method: 'GET',
    path: '/api/v1/search',
    async handle(call) {
      const all = await mailboxOf(call.sandbox)
      return pageOf(call, all, await searchIn(call, all))
    },
  },
  {
    method: 'PUT',
    path: '/api/v1/messages',
    async handle(call) {
      const { Read, IDs, Search } = await bodyOf(call, readRequest)
      const all = await mailboxOf(call.sandbox)
      const named = IDs.length > 0 ? withIds(all, IDs) : all
      await call.sandbox.label(effectsOf(Search ? await searchIn(call, named, Search) : named), () => ({ seen: Read }))
      return OK
    },
  },
  {
    method: 'DELETE',
    path: '/api/v1/messages',
    async handle(call) {
      const { IDs } = await bodyOf(call, deleteRequest)
      const all = await mailboxOf(call.sandbox)
      await markDeleted(call.sandbox, IDs.length > 0 ? withIds(all, IDs) : all)
      return OK
    },
  },
  {
    method: 'DELETE',
    path: '/api/v1/search',
    async handle(call) {
      await markDeleted(call.sandbox, await searchIn(call, await mailboxOf(call.sandbox)))
      return OK
    },
  },
]
