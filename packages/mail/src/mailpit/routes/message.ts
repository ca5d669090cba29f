// One mail, and its parts.
import type { OwnCall, OwnReply, OwnRoute } from '@sinkbox/sink-kit'
import type { Stored } from '../mailbox.ts'
import { messageOf } from '../shapes.ts'
import { sourceOf, structureOf } from '../source.ts'
import { json, mailRoute, SANDBOXED, text } from './route.ts'

const canonical = (name: string) => name.replace(/(?<=^|-)[a-z]/g, (letter) => letter.toUpperCase())

async function partOf({ effect }: Stored, { sandbox, params }: OwnCall): Promise<OwnReply> {
  const { attached, inline, bodies } = await structureOf(sandbox, effect)
  const part = [...attached, ...inline, ...bodies].find(({ partId = '0' }) => partId === params.part)
  if (!part) return text('The message has no such part.', 404)
  const filename = (part.filename ?? part.contentId ?? '').replace(/[^ -~]|["\\]/g, '_')
  const headers = {
    'content-type': /^[\w.+-]+\/[\w.+-]+$/.test(part.contentType) ? part.contentType : 'application/octet-stream',
    'content-disposition': `inline; filename="${filename}"`,
    'content-security-policy': SANDBOXED,
  }
  return { headers, body: part.bytes }
}

export const messageRoutes: OwnRoute[] = [
  mailRoute('', async (mail, { sandbox }) => {
    if (!mail.isRead) await sandbox.label([mail.effect], () => ({ seen: true }))
    return json(await messageOf(sandbox, mail))
  }),
  mailRoute('/headers', async ({ effect }, { sandbox }) => {
    const values = new Map<string, string[]>()
    for (const [name, value] of (await structureOf(sandbox, effect)).headers)
      values.set(canonical(name), [...(values.get(canonical(name)) ?? []), value])
    return json(Object.fromEntries(values))
  }),
  mailRoute('/raw', async ({ effect }, { sandbox }) => text(await sourceOf(sandbox, effect))),
  mailRoute('/part/:part', partOf),
  mailRoute('/part/:part/thumb', partOf),
  {
    method: 'POST',
    path: '/api/v1/message/:id/release',
    handle: () => text('Sinkbox never relays or forwards mail, since a sink never sends for real.', 400),
  },
]
