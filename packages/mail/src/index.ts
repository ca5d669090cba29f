import { authority } from '@sinkbox/core'
import type { Provider } from '@sinkbox/kinds'
import type { HasOwnApi, ListensOnPort, RunsChecks, ServesHttp, Sink } from '@sinkbox/sink-kit'
import { mailApis } from './apis/index.ts'
import { PROVIDERS } from './apis/providers.ts'
import { checks } from './checks/index.ts'
import { mailpitApi } from './mailpit/index.ts'
import type { MailpitOptions } from './mailpit/options.ts'
import type { SmtpOptions } from './smtp/listener.ts'
import { attemptAgain } from './smtp/smtp-attempt.ts'

export type { MailpitOptions, SmtpOptions }

const loadListener = () => import('./smtp/listener.ts')

const SMTP: Provider = { name: 'smtp', keyHeaders: [], rawExtension: 'eml' }

export function createSink({
  smtp: options,
  mailpit = {},
}: {
  smtp: SmtpOptions
  mailpit?: MailpitOptions
}): Sink & ServesHttp & ListensOnPort & RunsChecks & HasOwnApi {
  return {
    name: 'mail',
    kinds: ['email', 'read', 'request'],
    providers: [SMTP, ...PROVIDERS],
    http: mailApis,
    checks,
    ownApi: mailpitApi(mailpit),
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
    port: {
      setting: 'smtpPort',
      listen: async (intake, host, limits) => (await loadListener()).listenForSmtp(intake, host, options, limits),
      usualPorts: [25, 465, 587, 2465, 2525, 2587],
      async accept(intake, socket, { port, cert, key, ...watch }, limits) {
        const { smtpServer } = await loadListener()
        const mode = port % 1000 === 465 ? 'implicit' : 'starttls'
        smtpServer(intake, { tls: { mode, cert, key } }, limits, watch).server.emit('connection', socket)
      },
      decodeAgain: attemptAgain,
    },
  }
}
