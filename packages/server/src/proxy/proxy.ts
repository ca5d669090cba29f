import { once } from 'node:events'
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from 'node:http'
import { connect, type Socket } from 'node:net'
import { pipeline } from 'node:stream'
import { TLSSocket } from 'node:tls'
import type { Network, ProxyInfo } from '@sinkbox/judge'
import { type Intake, listenOn } from '@sinkbox/sink-kit'
import { createCaptureServer, type FixedRoute } from '../capture/capture-server.ts'
import type { Context } from '../context.ts'
import { lookupFor } from '../network/outgoing.ts'
import { withoutUpgradeOffer } from '../network/upgrades.ts'
import { createIntake } from '../pipeline/intake.ts'
import type { Sandbox, SandboxProxy } from '../sandbox/sandbox.ts'
import { type Credentials, createAuthority } from './certificates.ts'
import { type Destination, destinations } from './destinations.ts'
import { block } from './egress.ts'
import { watchHandshake } from './handshake.ts'

const TLS_HANDSHAKE = 0x16
const ignore = () => {}

export type Proxy = SandboxProxy & Pick<ProxyInfo, 'ca' | 'remotePorts'>

/** With no upstream of its own, a mapped host leads to itself. */
function routeTo({ sink, mount, strip, upstream }: Extract<Destination, { to: 'http sink' }>, called: URL): FixedRoute {
  return { sink, mount, strip, host: called.hostname.replace(/\.$/, ''), upstream: upstream ?? called.origin }
}

/** One sandbox's way out. All that reaches a sink through it belongs to that sandbox, whatever its credentials. */
export async function startProxy(
  context: Context,
  sandbox: Sandbox,
  { doorPort, ...network }: Network & { doorPort?: number },
): Promise<Proxy> {
  const { key } = sandbox.settings
  const { destinationOf, isKnown, remotePorts } = destinations(context, sandbox, network, doorPort !== undefined)
  const authority = await createAuthority()
  const intake: Intake = createIntake(context, key)
  const sockets = new Set<Socket>()
  const issued = new Map<string, Promise<Credentials>>()
  const routes = new WeakMap<object, FixedRoute>()
  const capture = createCaptureServer(context, intake, (request) => routes.get(request) ?? routes.get(request.socket))

  function credentialsFor(host: string): Promise<Credentials> {
    const credentials = issued.get(host) ?? authority.issue([host])
    issued.set(host, credentials)
    return credentials
  }

  async function onConnect(request: IncomingMessage, socket: Socket, early: Buffer): Promise<void> {
    const { hostname, port: given } = new URL(`http://${request.url}`)
    const host = hostname.replace(/[[\]]/g, '')
    const port = Number(given || 80)
    const destination = destinationOf(hostname, port)
    const established = (headers = '') => socket.write(`HTTP/1.1 200 Connection Established\r\n${headers}\r\n`)
    if (early.length > 0) socket.unshift(early)
    if (destination.to === 'nowhere')
      return void socket.end(
        `HTTP/1.1 403 Forbidden\r\n\r\n${await block(intake, { action: 'connect', host, port, reason: destination.reason })}`,
      )
    if (destination.to === 'itself') {
      const onward = connect({ host, port, allowHalfOpen: true, noDelay: true, ...lookupFor(hostname) })
      await once(onward, 'connect')
      established('Sinkbox-Inspected: no\r\n')
      return void pipeline(socket, onward, socket, ignore)
    }

    const credentials = await credentialsFor(host)
    const onOtherProtocol = () => block(intake, { action: 'connect', host, port, reason: 'that port takes only mail' })
    const onHandshake = () => watchHandshake(intake, host, port)
    established()
    if (destination.to === 'tunnel sink')
      return destination.sink.accept(
        intake,
        socket,
        { port, ...credentials, onHandshake, onOtherProtocol },
        context.limits,
      )
    await once(socket, 'readable')
    const first: Buffer | null = socket.read()
    if (!first) return void socket.destroy()
    socket.unshift(first)
    const plain =
      first[0] === TLS_HANDSHAKE
        ? new TLSSocket(socket, { isServer: true, ...credentials, ALPNProtocols: ['http/1.1'] })
        : socket
    if (plain !== socket) {
      const ended = onHandshake()
      plain.once('secure', () => ended(plain))
      for (const event of ['end', 'close']) plain.once(event, () => ended())
    }
    routes.set(plain, routeTo(destination, new URL(`${plain === socket ? 'http' : 'https'}://${hostname}:${port}`)))
    capture.emit('connection', plain.on('error', ignore))
  }

  async function onRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '')
    const port = Number(url.port || 80)
    const destination = destinationOf(url.hostname, port)
    if (destination.to === 'http sink') {
      routes.set(request, routeTo(destination, url))
      capture.emit('request', request, response)
    } else if (destination.to === 'itself') {
      const given = Object.entries(withoutUpgradeOffer(request.headers))
      const headers = Object.fromEntries(given.filter(([name]) => !name.startsWith('proxy-')))
      const onward = forward(
        url,
        { method: request.method, headers, agent: false, ...lookupFor(url.hostname) },
        (answer) => {
          response.writeHead(answer.statusCode ?? 502, answer.rawHeaders).flushHeaders()
          pipeline(answer, response, ignore)
        },
      )
      pipeline(
        request,
        onward.on('error', () => response.destroy()),
        ignore,
      )
    } else {
      const reason = destination.to === 'nowhere' ? destination.reason : 'that port does not speak HTTP'
      response
        .writeHead(403)
        .end(await block(intake, { action: 'connect', host: url.hostname, port, reason, url: url.href }))
    }
  }

  const server = createServer({ maxHeaderSize: 1024 * 1024, requestTimeout: 0 }, (request, response) =>
    onRequest(request, response).catch(() => response.writeHead(400).end()),
  )
  server.on('connect', (request, socket: Socket, early) =>
    onConnect(request, socket.on('error', ignore), early).catch(() => socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')),
  )
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))))
  return {
    ca: authority.cert,
    remotePorts,
    doorPort,
    async logSightings({ tries, lookups }) {
      for (const tried of tries) await block(intake, tried)
      for (const host of lookups.filter((name) => !isKnown(name)).slice(0, 100)) {
        const reason = 'the program looked up this name, which is neither mapped nor allowed'
        await block(intake, { action: 'resolve', host, port: 0, reason })
      }
    },
    port: await listenOn(server, '127.0.0.1', 0, 'the proxy'),
    async close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
