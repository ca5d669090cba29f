// Bare clients, so that a measurement is of the server and not of an SDK.
import { Agent, request } from 'node:http'
import { connect, type Socket } from 'node:net'

const agent = new Agent({ keepAlive: true })

/** Resolves to the JSON of a success, if it has any. */
export function sendHttp<T = unknown>(
  method: string,
  url: string,
  body: string | object = '',
  headers = {},
): Promise<T> {
  const [payload, type] =
    typeof body === 'string' ? [body, 'application/x-www-form-urlencoded'] : [JSON.stringify(body), 'application/json']
  const framing = payload && { 'content-type': type, 'content-length': Buffer.byteLength(payload) }
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { method, headers: { ...framing, ...headers }, agent }, (response) => {
      let text = ''
      response.setEncoding('utf8').on('error', reject)
      response.on('data', (chunk) => {
        text += chunk
      })
      response.on('end', () => {
        if ((response.statusCode ?? 0) >= 300) reject(new Error(`${method} ${url}: ${response.statusCode} ${text}`))
        else resolve(/^[[{]/.test(text) ? JSON.parse(text) : undefined)
      })
    })
    outgoing.on('error', reject).end(payload)
  })
}

/** One command at a time, as most mail libraries send them, and every reply checked. */
export class SmtpClient {
  #received = ''
  #waiting?: { resolve(reply: string): void; reject(error: Error): void }

  private constructor(private readonly socket: Socket) {
    socket.setEncoding('latin1').on('data', (text) => {
      this.#received += text
      if (!/^\d{3} .*\r\n(?!.)/m.test(this.#received)) return
      this.#waiting?.resolve(this.#received)
      this.#received = ''
    })
    socket.on('error', (error) => this.#waiting?.reject(error))
    socket.on('close', () => this.#waiting?.reject(new Error('The SMTP server hung up.')))
  }

  static async open(port: number | string, user?: string): Promise<SmtpClient> {
    const client = new SmtpClient(connect({ port: Number(port), host: '127.0.0.1', noDelay: true }))
    await client.#say('', 220)
    await client.#say('EHLO bench\r\n', 250)
    if (user) await client.#say(`AUTH PLAIN ${btoa(`\0${user}\0x`)}\r\n`, 235)
    return client
  }

  async send(recipients: string[], message: string): Promise<void> {
    await this.#say('MAIL FROM:<shop@example.test>\r\n', 250)
    for (const to of recipients) await this.#say(`RCPT TO:<${to}>\r\n`, 250)
    await this.#say('DATA\r\n', 354)
    await this.#say(`${message}.\r\n`, 250)
  }

  close(): void {
    this.socket.end('QUIT\r\n')
  }

  async #say(text: string, code: number): Promise<void> {
    const reply = await new Promise<string>((resolve, reject) => {
      this.#waiting = { resolve, reject }
      if (text) this.socket.write(text)
    })
    if (!reply.startsWith(String(code))) throw new Error(`Expected ${code}, but got ${reply}`)
  }
}

/** One mail on a connection of its own. */
export async function sendSmtp(
  { SMTP_PORT, SMTP_USER }: { SMTP_PORT: string; SMTP_USER?: string },
  recipients: string[],
  message: string,
): Promise<void> {
  const client = await SmtpClient.open(SMTP_PORT, SMTP_USER)
  await client.send(recipients, message)
  client.close()
}

/** Calls `work` with 0 to `count - 1`, on so many lanes at once. */
export async function inLanes(lanes: number, count: number, work: (n: number, lane: number) => Promise<unknown>) {
  let next = 0
  const run = async (_: unknown, lane: number) => {
    while (next < count) await work(next++, lane)
  }
  await Promise.all(Array.from({ length: lanes }, run))
}
