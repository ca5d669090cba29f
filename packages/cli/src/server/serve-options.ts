import type { SinkSettings } from '../sinks.ts'

/** What only `sinkbox serve` can set, mostly through Mailpit's variables. Each login is `user:password`. */
export interface ServeOptions extends Omit<NonNullable<SinkSettings['mailpit']>, 'version' | 'pop3'> {
  logins?: string[]
  basePath?: string
  smtpLogins?: string[]
  requiresTls?: boolean
  pop3Port?: number
  pop3Logins?: string[]
}
