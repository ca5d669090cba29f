// Works below fetch, http, https, TLS and SMTP alike, at the one call that they all make: Socket.connect.
import dns from 'node:dns'
import { once } from 'node:events'
import { syncBuiltinESMExports } from 'node:module'
import net from 'node:net'
import { pipeline } from 'node:stream'

/** Some clients resolve a name themselves first. They get an address from this corner of loopback, which stands for it. */
const names: string[] = []
const addressOf = (name: string) => {
  const number = names.includes(name) ? names.indexOf(name) : names.push(name) - 1
  return `127.201.${Math.floor(number / 250)}.${(number % 250) + 1}`
}
const nameOf = (address: string) => names.find((name) => addressOf(name) === address)

const isLocal = (host: string) =>
  /^(?:(?:::ffff:)?127(?:\.\d{1,3}){3}|::1?|0\.0\.0\.0|(?:.+\.)?localhost\.?)$/i.test(host)

type Answer = (error: Error | null, ...values: unknown[]) => void

function answerLookups(): void {
  const { lookup } = dns
  const promised = dns.promises.lookup
  const isReal = (name: string) => !name || isLocal(name) || net.isIP(name) > 0
  const found = (name: string, options: unknown) => {
    const one = { address: addressOf(name), family: 4 }
    return (options as dns.LookupOptions | undefined)?.all ? [one] : one
  }
  function fakeLookup(name: string, ...rest: unknown[]): unknown {
    if (isReal(name)) return Reflect.apply(lookup, dns, [name, ...rest])
    const result = found(name, rest[0])
    return process.nextTick(rest.at(-1) as Answer, null, ...(Array.isArray(result) ? [result] : [result.address, 4]))
  }
  Object.assign(dns, { lookup: Object.defineProperties(fakeLookup, Object.getOwnPropertyDescriptors(lookup)) })
  Object.assign(dns.promises, {
    lookup: async (name: string, options: dns.LookupOptions) =>
      isReal(name) ? promised(name, options) : found(name, options),
  })

  const resolvers = { resolve4: (name: string) => [isLocal(name) ? '127.0.0.1' : addressOf(name)], resolve6: () => [] }
  for (const [method, resolve] of Object.entries(resolvers)) {
    const calling = (name: string, ...rest: unknown[]) => process.nextTick(rest.at(-1) as Answer, null, resolve(name))
    for (const target of [dns, dns.Resolver.prototype]) Object.assign(target, { [method]: calling })
    for (const target of [dns.promises, dns.promises.Resolver.prototype])
      Object.assign(target, { [method]: async (name: string) => resolve(name) })
  }
  syncBuiltinESMExports()
}

/**
 * A TLS socket can't send a plain CONNECT first, so the program connects to a one-shot relay in this process,
 * which is joined to the proxy's tunnel. Resolves to the relay's port.
 */
async function openRelay(proxyPort: number, target: string): Promise<number> {
  const tunnel = net.connect({ port: proxyPort, host: '127.0.0.1', allowHalfOpen: true, noDelay: true })
  tunnel.write(`CONNECT ${target} HTTP/1.1\r\nHost: ${target}\r\n\r\n`)
  let received = Buffer.alloc(0)
  while (!received.includes('\r\n\r\n')) {
    await once(tunnel, 'readable')
    const chunk: Buffer | null = tunnel.read()
    if (!chunk) break
    received = Buffer.concat([received, chunk])
  }
  const rest = received.subarray(received.indexOf('\r\n\r\n') + 4)
  if (!received.toString('latin1').startsWith('HTTP/1.1 200')) {
    tunnel.destroy()
    throw Object.assign(new Error(`connect ECONNREFUSED ${target}. ${rest}`), {
      code: 'ECONNREFUSED',
      syscall: 'connect',
    })
  }
  if (rest.length > 0) tunnel.unshift(rest)

  // Only the program's own socket decides whether the process stays alive.
  tunnel.on('error', () => {}).unref()
  const relay = net.createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    relay.close()
    pipeline(socket.unref(), tunnel, socket, () => {})
  })
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening')
  return (relay.address() as net.AddressInfo).port
}

export function redirectConnections(proxyPort: number): void {
  answerLookups()
  const { connect } = net.Socket.prototype
  net.Socket.prototype.connect = function (this: net.Socket, ...given: unknown[]) {
    // Node's own callers pass one array of arguments that it has already normalised.
    const args = given.flat()
    const [first, second] = args
    const options = (
      typeof first === 'object' ? first : { port: first, host: typeof second === 'string' ? second : undefined }
    ) as net.TcpNetConnectOpts & { path?: string }
    const host = options.host && (nameOf(options.host) ?? options.host)
    if (options.path || !host || isLocal(host)) return Reflect.apply(connect, this, given)

    Object.assign(this, { connecting: true })
    const listeners = args.filter((each) => typeof each === 'function')
    openRelay(proxyPort, `${net.isIPv6(host) ? `[${host}]` : host}:${options.port}`).then(
      (port) => this.destroyed || Reflect.apply(connect, this, [{ port, host: '127.0.0.1' }, ...listeners]),
      (error: Error) => this.destroy(error),
    )
    return this
  }
}
