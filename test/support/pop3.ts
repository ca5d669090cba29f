import { on } from 'node:events'
import { createInterface } from 'node:readline'
import { dial } from './sockets.ts'

/** `say` resolves to the lines of the answer, less the dot that ends a long one. */
export async function pop3Session(port) {
  const socket = await dial(port)
  const lines = on(createInterface({ input: socket, crlfDelay: Infinity }), 'line', { close: ['close'] })
  const next = async () => (await lines.next()).value?.[0]
  async function say(command) {
    socket.write(`${command}\r\n`)
    const answer = [await next()]
    const isLong = answer[0]?.startsWith('+OK') && /^(?:CAPA|LIST|UIDL|(?:RETR|TOP) .*)$/.test(command)
    for (let line = isLong ? await next() : '.'; line !== '.'; line = await next()) answer.push(line.replace(/^\./, ''))
    return answer
  }
  await next()
  return { say, socket }
}
