import { request as httpRequest } from 'node:http'
import { connect, type LookupFunction } from 'node:net'
import { SECOND } from '@sinkbox/core'
import { charsetOf, decodeText, readBody } from '@sinkbox/sink-kit'
import { isLoopback } from './allowed-hosts.ts'

const TIMEOUT = 10 * SECOND
const MOST_ANSWER_BYTES = 64 * 1024

/** `localhost` and its subdomains mean this machine, whatever a resolver would say. */
const loopbackLookup: LookupFunction = (_name, _options, done) =>
  done(null, [
    { address: '127.0.0.1', family: 4 },
    { address: '::1', family: 6 },
  ])

export const lookupFor = (hostname: string) =>
  isLoopback(hostname) ? { lookup: loopbackLookup, autoSelectFamily: true } : {}

/** Request options that lead to a sealed program's loopback. The door takes the port in two bytes, and then relays. */
async function through(doorPort: number, url: URL) {
  const tls = url.protocol === 'https:' ? await import('node:tls') : undefined
  function createConnection() {
    const port = Number(url.port || (tls ? 443 : 80))
    const socket = connect({ port: doorPort, host: '127.0.0.1' })
    socket.write(Buffer.from([port >> 8, port & 255]))
    return tls ? tls.connect({ socket, host: url.hostname }) : socket
  }
  return { createConnection }
}

interface Outgoing {
  method: 'POST' | 'HEAD'
  headers?: Record<string, string>
  body?: string
  stop: AbortSignal
  doorPort?: number
}

/** One request, with no proxy and no redirects. Rejects when no answer comes. */
export async function callOut(url: URL, { method, headers, body, stop, doorPort }: Outgoing) {
  const way =
    doorPort && isLoopback(url.hostname) ? await through(doorPort, url) : { agent: false, ...lookupFor(url.hostname) }
  const request = url.protocol === 'https:' ? (await import('node:https')).request : httpRequest
  return new Promise<{ status: number; contentType: string; body: string; location?: string }>((resolve, reject) => {
    const outgoing = request(url, { method, headers, signal: stop, ...way }, async (response) => {
      const { bytes } = await readBody(response, MOST_ANSWER_BYTES)
      resolve({
        status: response.statusCode ?? 0,
        location: response.headers.location,
        contentType: response.headers['content-type'] ?? '',
        body: decodeText(bytes, charsetOf(response.headers['content-type'])).text,
      })
      outgoing.destroy()
    })
    const timer = setTimeout(() => outgoing.destroy(new Error(`no answer in ${TIMEOUT / SECOND} s`)), TIMEOUT)
    outgoing.on('error', reject).on('close', () => clearTimeout(timer))
    outgoing.end(body)
  })
}
