// Joins a connection from inside a seal to where it is meant to go.
import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { connect, type Socket } from 'node:net'
import { pipeline } from 'node:stream/promises'

/** Resolves once both directions have ended. */
export async function join(one: Socket, other: Socket): Promise<void> {
  for (const socket of [one, other]) socket.setNoDelay().allowHalfOpen = true
  // A sender that has left takes no answer, but what it wrote before must still arrive.
  one.on('error', () => other.resume().end())
  other.on('error', () => one.destroy())
  await Promise.allSettled([pipeline(one, other), once(other.pipe(one), 'close')])
}

export const toHostPort = (port: number) => connect({ port, host: 'localhost', autoSelectFamily: true })

/** A tunnel through the sandbox's proxy, unless that blocks it. The proxy says if it leads to the real host. */
export async function tunnelTo(proxyUrl: string, target: string): Promise<{ socket?: Socket; isReal: boolean }> {
  const outgoing = request(proxyUrl, { method: 'CONNECT', path: target, agent: false }).end()
  const [response, socket, early] = (await once(outgoing, 'connect')) as [IncomingMessage, Socket, Buffer]
  socket.on('error', () => {})
  const isReal = response.headers['sinkbox-inspected'] === 'no'
  if (early.length > 0) socket.unshift(early)
  if (response.statusCode === 200) return { socket, isReal }
  socket.destroy()
  return { isReal }
}
