// Mailpit's MP_* variables, as settings of `sinkbox serve`.
import { InputError, listed, parseDuration, within } from '@sinkbox/core'
import type { StartOptions } from '../server/options.ts'
import type { ServeOptions } from '../server/serve-options.ts'
import { fileText, wholeNumber } from './flags.ts'

const USUAL_POP3_PORT = 1110

/** Sinkbox does what these ask anyway, or they are for `sinkbox sendmail`. */
const NEEDLESS =
  /^(?:ENABLE_CHAOS|DISABLE_VERSION_CHECK|SMTP_DISABLE_RDNS|SMTP_AUTH_ALLOW_INSECURE|ALLOW_INTERNAL_HTTP_REQUESTS|QUIET|VERBOSE|SENDMAIL_SMTP_ADDR)$/

/** To start without these would leave a user believing that mail goes on or fails, or that a port is guarded. */
const REFUSED: [RegExp, string][] = [
  [/^SMTP_(?:RELAY|FORWARD)/, 'Sinkbox never relays or forwards mail, since a sink never sends for real.'],
  [/_AUTH_FILE$/, 'Sinkbox reads no password file. Give user:password in the variable of the same name without _FILE.'],
  [/^SEND_API_AUTH$/, 'The send API has no login of its own. MP_UI_AUTH guards it.'],
  [/^CHAOS_TRIGGERS$/, 'Set chaos with PUT /api/v1/chaos once the server is up.'],
  [/^(?:UI|POP3)_TLS_/, 'Sinkbox has TLS only for SMTP. Put a proxy in front of it.'],
]

const isOn = (text: string) => /^(?:1|true|yes)$/i.test(text)

export function bindAddress(text: string): { host: string; port: number } {
  const [, host, port] = /^\[?(.*?)\]?:(\d{1,5})$/.exec(text) ?? []
  if (host === undefined || Number(port) > 65_535) throw new InputError('Expected host:port, such as 0.0.0.0:8025.')
  return { host: host === '' || host === '::' ? '0.0.0.0' : host, port: Number(port) }
}

function logins(text: string): string[] {
  const all = text.split(/\s+/)
  if (!all.every((login) => /^[^:]+:./.test(login)))
    throw new InputError('Expected user:password, or several with spaces between.')
  if (all.some((login) => /^[^:]+:(?:\$(?:2[abxy]|apr1|[56])\$|\{S?SHA\})/.test(login)))
    throw new InputError('Sinkbox reads no hashed password. Give it as plain text.')
  return all
}

function basePath(text: string): string | undefined {
  if (!/^[\w./-]+$/.test(text)) throw new InputError('Expected a path such as /mail.')
  return `/${text}`.replace(/\/+/g, '/').replace(/\/$/, '') || undefined
}

export function fromMailpitVariables(env: NodeJS.ProcessEnv): {
  flags: StartOptions
  serve: ServeOptions
  warnings: string[]
} {
  const given = new Map(
    Object.entries(env).flatMap(([name, value]) =>
      name.startsWith('MP_') && value?.trim() ? [[name.slice(3), value.trim()]] : [],
    ),
  )
  for (const [name, value] of given) {
    const [, reason] = REFUSED.find(([names]) => names.test(name)) ?? []
    if (reason && !/^(?:0|false|no)$/i.test(value)) throw new InputError(`MP_${name} is set. ${reason}`)
  }
  function take<T>(name: string, read: (text: string) => T): T | undefined {
    const text = given.get(name)
    given.delete(name)
    return text === undefined ? undefined : within(`MP_${name}`, () => read(text))
  }

  const [page, smtp, pop3] = ['UI', 'SMTP', 'POP3'].map((name) => take(`${name}_BIND_ADDR`, bindAddress))
  const hosts = [...new Set([page, smtp, pop3].flatMap((address) => address?.host ?? []))]
  const host = hosts.find((each) => each !== '0.0.0.0') ?? hosts[0]
  const [pageLogins, smtpLogins, pop3Logins] = ['UI', 'SMTP', 'POP3'].map((name) => take(`${name}_AUTH`, logins))
  // `sans:localhost` asks for a generated certificate.
  const [tlsCert, tlsKey] = ['CERT', 'KEY'].map((name) =>
    take(`SMTP_TLS_${name}`, (path) => (path.startsWith('sans:') ? '' : fileText(path))),
  )
  const requiresTls = take('SMTP_REQUIRE_STARTTLS', isOn)
  const flags: StartOptions = {
    host,
    port: page?.port,
    smtpPort: smtp?.port,
    token: pageLogins?.[0]?.replace(/^[^:]+:/, ''),
    data: take('DATABASE', (file) => `${file}.sinkbox`),
    maxMailBytes: take('MAX_MESSAGE_SIZE', (megabytes) => wholeNumber(megabytes) * 1024 ** 2 || undefined),
    smtpTls: take('SMTP_REQUIRE_TLS', isOn) ? 'implicit' : requiresTls || tlsCert === '' ? 'starttls' : undefined,
    tlsCert: tlsCert || undefined,
    tlsKey: tlsKey || undefined,
  }
  const serve: ServeOptions = {
    logins: pageLogins,
    basePath: take('WEBROOT', basePath),
    smtpLogins: take('SMTP_AUTH_ACCEPT_ANY', isOn) ? undefined : smtpLogins,
    requiresTls,
    pop3Port: pop3Logins && (pop3?.port ?? USUAL_POP3_PORT),
    pop3Logins,
    webhookUrl: take('WEBHOOK_URL', String),
    maxMessages: take('MAX_MESSAGES', wholeNumber),
    maxAge: take('MAX_AGE', parseDuration),
  }

  const ignored = [...given.keys()].filter((name) => !NEEDLESS.test(name)).map((name) => `MP_${name}`)
  const warnings = [
    ...(ignored.length > 0 ? [`Ignoring ${listed(ignored, 'and', 20)}: Sinkbox has no such setting.`] : []),
    ...(hosts.length > 1 ? [`The MP_*_BIND_ADDR variables name several hosts, and all ports share one: ${host}.`] : []),
  ]
  return { flags, serve, warnings }
}
