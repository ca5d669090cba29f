// The messages of the websocket at /api/events.
import type { OwnSocket } from '@sinkbox/sink-kit'
import { followMailbox } from './changes.ts'
import { idOf, unreadIn } from './mailbox.ts'
import { summaryOf } from './shapes.ts'

/** Past this, one `prune` tells a client to load its list again. */
const MOST_DELETIONS = 200

export function eventSocket(version: string): OwnSocket {
  return {
    path: '/api/events',
    follow(sandbox, send) {
      return followMailbox(
        sandbox,
        async ({ added, removed, kept, mailbox }) => {
          const events: [type: string, data: object | null][] = []
          for (const mail of added) events.push(['new', await summaryOf(sandbox, mail)])
          for (const [{ effect, isRead, tags }, before] of kept) {
            if (isRead !== before.isRead) events.push(['update', { ID: idOf(effect), Read: isRead }])
            if (tags.join() !== before.tags.join()) events.push(['update', { ID: idOf(effect), Tags: tags }])
          }
          if (removed.length > MOST_DELETIONS) events.push(['prune', null])
          else for (const { effect } of removed) events.push(['delete', { ID: idOf(effect) }])
          if (removed.length > 0 && mailbox.length === 0) events.push(['truncate', null])
          if (events.length > 0)
            events.push(['stats', { Total: mailbox.length, Unread: unreadIn(mailbox), Version: version }])
          for (const [Type, Data] of events) send({ Type, Data })
        },
        ({ message }) => send({ Type: 'error', Data: { Level: 'error', Type: 'events', IP: '', Message: message } }),
      )
    },
  }
}
