import type { HasOwnApi, Listener } from '@sinkbox/sink-kit'
import type { MailpitOptions } from './options.ts'

/** Mailpit's interface to the caught mail. Each part loads when it is first needed. */
export function mailpitApi(options: MailpitOptions): HasOwnApi['ownApi'] {
  return {
    paths: /^\/(?:api\/v1\/|api\/events$|view\/|livez$|readyz$)/,
    load: async () => (await import('./routes/index.ts')).apiOf(options),
    async start(server): Promise<Record<string, Listener>> {
      const { pop3, webhookUrl, maxMessages, maxAge } = options
      if (webhookUrl) await (await import('./webhook.ts')).postNewMail(server, webhookUrl)
      if (maxMessages || maxAge) (await import('./prune.ts')).keepPruned(server, options)
      return pop3 ? { pop3: await (await import('./pop3/listener.ts')).listenForPop3(server, pop3) } : {}
    },
  }
}
