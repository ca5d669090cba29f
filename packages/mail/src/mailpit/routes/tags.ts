import { InputError, quote } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import type { OwnCall, OwnReply, OwnRoute } from '@sinkbox/sink-kit'
import * as z from 'zod'
import { effectsOf, mailboxOf, type Stored, withIds } from '../mailbox.ts'
import { isSameTag, tagsIn, tidyTags } from '../tags.ts'
import { bodyOf, caseBlind, json, OK, textList } from './route.ts'

/** A tag is spelled as the oldest mail has it. */
export const tagsOf = (mails: Stored[]) => tidyTags([...new Set(mails.flatMap(({ tags }) => tags).reverse())])

async function replaceTag({ sandbox, params: { tag: old = '' } }: OwnCall, replacements: string[]): Promise<OwnReply> {
  const tagged = (await mailboxOf(sandbox)).filter(({ tags }) => tags.some((tag) => isSameTag(tag, old)))
  if (tagged.length === 0) throw new InputError(`No message has the tag ${quote(old)}.`)
  await sandbox.label(effectsOf(tagged), ({ tags }, effect) => ({
    tags: tidyTags(
      (tags ?? tagsIn(effect as EmailEffect)).flatMap((tag) => (isSameTag(tag, old) ? replacements : tag)),
    ),
  }))
  return OK
}

const setRequest = caseBlind({ IDs: textList, Tags: textList })
const renameRequest = caseBlind({ Name: z.string() })

export const tagRoutes: OwnRoute[] = [
  { method: 'GET', path: '/api/v1/tags', handle: async ({ sandbox }) => json(tagsOf(await mailboxOf(sandbox))) },
  {
    method: 'PUT',
    path: '/api/v1/tags',
    async handle(call) {
      const { IDs, Tags } = await bodyOf(call, setRequest)
      const tags = tidyTags(Tags)
      await call.sandbox.label(effectsOf(withIds(await mailboxOf(call.sandbox), IDs)), () => ({ tags }))
      return OK
    },
  },
  {
    method: 'PUT',
    path: '/api/v1/tags/:tag',
    async handle(call) {
      const names = tidyTags([(await bodyOf(call, renameRequest)).Name])
      if (names.length === 0) throw new InputError('A tag needs a letter or a digit.')
      return replaceTag(call, names)
    },
  },
  { method: 'DELETE', path: '/api/v1/tags/:tag', handle: (call) => replaceTag(call, []) },
]
