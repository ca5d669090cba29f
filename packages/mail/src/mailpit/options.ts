export interface MailpitOptions {
  /** Of Sinkbox. */
  version?: string
  pop3?: {
    port: number
    /** Each is `user:password`. */
    logins?: readonly string[]
    /** The server's token, which is then the password of any user. */
    token?: string
  }
  /** Hears of each new mail in `default`. */
  webhookUrl?: string
  /** Beyond these, the oldest mails of `default` are marked as deleted. `maxAge` is in milliseconds. */
  maxMessages?: number
  maxAge?: number
}
