import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { pipeline } from 'node:stream/promises'
import { connect as connectSecurely } from 'node:tls'
import { authority, InputError, listed, printable, SECOND } from '@sinkbox/core'
import { createTransport } from 'nodemailer'

export interface SmtpServer {
  host: string
  port: number
  /** A sandbox's key, or any name for `default`. */
  user?: string
  isImplicitTls: boolean
}

const PATIENCE = 10 * SECOND
/** The certificate may be one that Sinkbox has just made up. */
const ANY_CERTIFICATE = { rejectUnauthorized: false }

/** A whole reply, which may have several lines. */
async function replyFrom(socket: Socket): Promise<string> {
  let reply = ''
  while (!/^\d{3} .*\r\n/m.test(reply)) {
    if (socket.readableLength === 0) await once(socket, 'readable', { signal: AbortSignal.timeout(PATIENCE) })
    const bytes = socket.read()
    if (bytes === null) throw new Error('it hung up')
    reply += bytes
  }
  return reply
}

/** SMTP_HOST may name a real mail server, so nothing is said to one that doesn't greet as Sinkbox. */
async function open({ host, port, isImplicitTls }: SmtpServer): Promise<{ socket: Socket; greeting: string }> {
  const socket = isImplicitTls ? connectSecurely({ host, port, ...ANY_CERTIFICATE }) : connect({ host, port })
  try {
    const greeting = await replyFrom(socket)
    if (greeting.startsWith('220 sinkbox ')) return { socket, greeting }
    throw new Error(`it greets with "${printable(greeting.trim())}"`)
  } catch (error) {
    socket.destroy()
    const { code, message } = error as NodeJS.ErrnoException
    throw new InputError(`Nothing was sent, since no Sinkbox answers at ${authority(host, port)} (${code ?? message}).`)
  }
}

export async function deliver(
  server: SmtpServer,
  envelope: { from: string; to: string[] },
  raw: Buffer,
): Promise<void> {
  const { socket, greeting } = await open(server)
  socket.unshift(greeting)
  const auth = server.user ? { user: server.user, pass: process.env.SMTP_PASS || 'sinkbox' } : undefined
  const secure = server.isImplicitTls
  const transport = createTransport({ connection: socket, secure, secured: secure, auth, tls: ANY_CERTIFICATE })
  const { rejected = [] } = await transport.sendMail({ envelope, raw }).catch(({ message }: Error) => {
    throw new InputError(`Sinkbox refused the mail: ${printable(message)}`)
  })
  if (rejected.length > 0) throw new InputError(`Sinkbox refused ${printable(listed(rejected.map(String)))}.`)
}

/** Joins stdin and stdout to the server, once it has logged in as the sandbox. */
export async function converse(server: SmtpServer): Promise<void> {
  const { socket, greeting } = await open(server)
  const login = Buffer.from(`\0${server.user}\0${process.env.SMTP_PASS || 'sinkbox'}`).toString('base64')
  for (const line of server.user ? ['EHLO sendmail', `AUTH PLAIN ${login}`] : []) {
    socket.write(`${line}\r\n`)
    const reply = await replyFrom(socket)
    if (reply.startsWith('2')) continue
    socket.destroy()
    throw new InputError(`Sinkbox refused the login: ${printable(reply.trim())}`)
  }
  process.stdout.write(greeting)
  process.stdin.pipe(socket)
  await pipeline(socket, process.stdout, { end: false })
  process.stdin.destroy()
}
