import { connect, type Socket } from 'node:net'
import type { Remote } from '../transport/remote.ts'

export interface SmtpTransportOptions {
  host: string
  port: number
  secure: boolean
  requireTLS?: boolean
  auth: { user: string; pass: string }
  tls?: { ca: string; allowPartialTrustChain: boolean; checkServerIdentity(): undefined }
  getSocket: typeof getSocket
}

/** Older versions of Nodemailer leave Nagle's algorithm on, which holds the end of each mail back for 40 ms. */
function getSocket(
  { host, port }: { host?: string; port?: number | string },
  done: (error: Error | null, socketOptions?: { connection: Socket }) => void,
): void {
  const connection = connect({ host, port: Number(port), noDelay: true })
  connection.once('error', done).once('connect', () => done(null, { connection: connection.off('error', done) }))
}

export class SmtpHandle {
  readonly #remote: Remote

  /** @internal */
  constructor(remote: Remote) {
    this.#remote = remote
  }

  /** For `nodemailer.createTransport(box.smtp.options)`. With TLS on, they trust the server's own certificate. */
  get options(): SmtpTransportOptions {
    const remote = this.#remote
    const { SMTP_TLS: mode, SMTP_TLS_CERT: ca } = remote.info.env
    return {
      host: remote.env('SMTP_HOST'),
      port: Number(remote.env('SMTP_PORT')),
      secure: mode === 'implicit',
      auth: { user: remote.env('SMTP_USER'), pass: remote.env('SMTP_PASS') },
      getSocket,
      ...(mode === 'starttls' && { requireTLS: true }),
      // That one certificate is the whole trust store, so the name on it needn't fit the address.
      ...(ca && { tls: { ca, allowPartialTrustChain: true, checkServerIdentity: () => undefined } }),
    }
  }
}
