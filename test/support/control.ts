import { once } from 'node:events'
import { type IncomingMessage, type RequestOptions, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { WebSocket } from 'ws'

export const streamOf = (url: string, query = '', headers = {}) =>
  new WebSocket(`${url.replace('http', 'ws')}/api/stream?${query}`, { headers })

/** The status with which the server answers a websocket's handshake: 101 if it opens. */
export function handshakeStatus(socket: WebSocket): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    socket.on('error', reject)
    socket.on('open', () => {
      socket.close()
      resolve(101)
    })
    socket.on('unexpected-response', (_request, response) => resolve(response.resume().statusCode))
  })
}

/** For what supertest would tidy up or can't send. Each of `chunks` is one write. */
export async function rawRequest(url: string, options: RequestOptions, chunks: string[] = []) {
  const sent = request(url, options)
  for (const chunk of chunks) sent.write(chunk)
  const [response]: IncomingMessage[] = await once(sent.end(), 'response')
  return { status: response.statusCode, text: await text(response), reusedSocket: sent.reusedSocket }
}
