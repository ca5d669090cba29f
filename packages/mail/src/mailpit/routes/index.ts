import type { OwnRoute } from '@sinkbox/sink-kit'
import { eventSocket } from '../events.ts'
import type { MailpitOptions } from '../options.ts'
import { chaosRoutes } from './chaos.ts'
import { checkRoutes } from './checks.ts'
import { listRoutes } from './lists.ts'
import { messageRoutes } from './message.ts'
import { sendRoute } from './send.ts'
import { statusRoutes } from './status.ts'
import { tagRoutes } from './tags.ts'
import { viewRoutes } from './view.ts'

export function apiOf({ version = '' }: MailpitOptions) {
  const routes: OwnRoute[] = [
    ...listRoutes,
    ...messageRoutes,
    ...checkRoutes,
    ...tagRoutes,
    sendRoute,
    ...chaosRoutes,
    ...statusRoutes(version),
    ...viewRoutes,
  ]
  return { routes, socket: eventSocket(version) }
}
