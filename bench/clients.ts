// Bare clients, so that a measurement is of the server and not of an SDK.
import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import type { SandboxEnv } from 'sinkbox'

const agent = new Agent({ keepAlive: true })

export async function sendHttp(method: string, url: string, body = '', headers = {}): Promise<void> {
  const [response] = await once(request(url, { method, headers, agent }).end(body), 'response')
  const answer = await text(response)
  if (response.statusCode >= 300) throw new Error(`${response.statusCode} ${answer}`)
}

export async function sendSmtp(env: SandboxEnv, recipients: string[], message: string): Promise<void> {
  const login = `EHLO bench\r\nAUTH PLAIN ${btoa(`\0${env.SMTP_USER}\0x`)}\r\n`
  const envelope = `MAIL FROM:<shop@example.test>\r\n${recipients.map((to) => `RCPT TO:<${to}>\r\n`).join('')}`
  const replies = await text(
    connect(Number(env.SMTP_PORT), env.SMTP_HOST).end(`${login}${envelope}DATA\r\n${message}.\r\nQUIT\r\n`),
  )
  if (!replies.includes('250 OK: queued')) throw new Error(replies)
}
