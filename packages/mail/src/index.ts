import { authority } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import type { Sink } from '@sinkbox/sink-kit'
import { mailApis } from './apis/index.ts'
import { PROVIDERS } from './apis/providers.ts'
import type { SmtpOptions } from './smtp/listener.ts'
import { recipientAttempt, smtpAttempt } from './smtp/smtp-attempt.ts'

export type { SmtpOptions }

export function mailSink(options: SmtpOptions): Sink {
  return {
    name: 'mail',
    kinds: ['email', 'read', 'request'],
    providers: ['smtp', ...PROVIDERS.map(({ name }) => name)],
    http: mailApis,
    env(key, { host, port, captureUrl }) {
      const scheme = options.tls?.mode === 'implicit' ? 'smtps' : 'smtp'
      return {
        SMTP_HOST: host,
        SMTP_PORT: String(port),
        SMTP_USER: key,
        SMTP_PASS: 'sinkbox',
        SMTP_URL: `${scheme}://${key}:sinkbox@${authority(host, port)}`,
        ...(options.tls && { SMTP_TLS: options.tls.mode, SMTP_TLS_CERT: options.tls.ca ?? options.tls.cert }),
        ...Object.assign({}, ...PROVIDERS.map(({ env }) => env(key, captureUrl))),
      }
    },
    reread(effect, raw, { maxDepth }) {
      const { envelopeFrom: from, to, fault } = effect as EmailEffect
      return fault && raw.length === 0 ? recipientAttempt(from, to.join()) : smtpAttempt({ from, to }, raw, maxDepth)
    },
    tunnel: {
      ports: [25, 465, 587, 2465, 2525, 2587],
      async accept(intake, socket, { port, cert, key }, limits) {
        const { smtpServer } = await import('./smtp/listener.ts')
        const mode = port % 1000 === 465 ? 'implicit' : 'starttls'
        smtpServer(intake, { mode, cert, key }, limits).server.emit('connection', socket)
      },
    },
    listen: async (intake, host, limits) =>
      (await import('./smtp/listener.ts')).listenForSmtp(intake, host, options, limits),
  }
}
