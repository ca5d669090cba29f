import { on, once } from 'node:events'
import { connect } from 'node:net'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'

export async function dial(port) {
  const socket = connect({ port: Number(port), host: '127.0.0.1', noDelay: true })
  socket.on('error', () => {})
  onTestFinished(() => void socket.destroy())
  await once(socket, 'connect')
  return socket
}

/** A bare SMTP client, for bytes that nodemailer would tidy up. */
export async function smtpSession(env, { login = true } = {}) {
  const socket = await dial(env.SMTP_PORT)
  const lines = on(
    createInterface({ input: socket }).on('error', () => {}),
    'line',
  )
  async function reply() {
    const all = []
    while (!/^\d{3}(?: |$)/.test(all.at(-1))) all.push((await lines.next()).value[0])
    return all.join('\n')
  }
  function say(line) {
    socket.write(`${line}\r\n`)
    return reply()
  }
  async function begin(to = ['ann@example.test'], from = 'shop@example.test') {
    await say(`MAIL FROM:<${from}> SMTPUTF8 BODY=8BITMIME`)
    for (const recipient of to) await say(`RCPT TO:<${recipient}>`)
    return say('DATA')
  }
  async function send(raw, to?, from?) {
    await begin(to, from)
    socket.write(dotStuffed(raw))
    return reply()
  }
  await reply()
  const features = await say('EHLO test')
  if (login) await say(`AUTH PLAIN ${btoa(`\0${env.SMTP_USER}\0${env.SMTP_PASS}`)}`)
  return { socket, features, reply, say, begin, send }
}

export function dotStuffed(raw) {
  const text = Buffer.from(raw)
    .toString('latin1')
    .replace(/(^|\n)\./g, '$1..')
  return Buffer.from(`${text}${text.endsWith('\r\n') ? '' : '\r\n'}.\r\n`, 'latin1')
}

/** Starts an HTTP request to the recorder and leaves its body to the test. */
export async function openRequest(box, headers, { method = 'POST', path = '/hook' } = {}) {
  const url = new URL(box.webhook.url(path))
  const socket = await dial(url.port)
  socket.write(
    `${method} ${url.pathname} HTTP/1.1\r\nHost: test\r\n${headers.map((line) => `${line}\r\n`).join('')}\r\n`,
  )
  return { socket, answer: () => once(socket, 'data').then(String) }
}
