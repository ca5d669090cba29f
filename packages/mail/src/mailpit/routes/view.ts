// A mail's body by itself, for a browser test to open.
import { withContentIds } from '@sinkbox/core'
import type { OwnRoute } from '@sinkbox/sink-kit'
import { idOf } from '../mailbox.ts'
import { messageOf } from '../shapes.ts'
import { findMail, NO_MAIL, SANDBOXED, text } from './route.ts'

export const viewRoutes: OwnRoute[] = [
  {
    method: 'GET',
    path: '/view/:name',
    async handle(call) {
      const { sandbox, base, params } = call
      const [, id, extension] = /^(.*?)(?:\.(html|txt))?$/s.exec(params.name ?? '') ?? []
      const mail = await findMail(call, id)
      if (!mail) return NO_MAIL
      if (!extension) {
        const place = `#sandbox=${sandbox.id}&item=${mail.effect.id}`
        return { status: 302, headers: { location: `${base.replace(/\/sandboxes\/[^/]+$/, '')}/${place}` }, body: '' }
      }
      const { Text, HTML, Inline, Attachments } = await messageOf(sandbox, mail)
      if (extension === 'txt') return text(Text)
      if (!HTML) return text('The message has no HTML.', 404)
      const links = [...Inline, ...Attachments].map(
        ({ ContentID, PartID }) => [ContentID, `${base}/api/v1/message/${idOf(mail.effect)}/part/${PartID}`] as const,
      )
      return {
        headers: { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': SANDBOXED },
        body: withContentIds(HTML, new Map(links)),
      }
    },
  },
]
