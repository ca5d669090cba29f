import { InputError, own, quote } from '@sinkbox/core'
import type { Network } from '@sinkbox/judge'
import type { HttpSink, PortSink } from '@sinkbox/sink-kit'
import type { Context } from '../context.ts'
import { isAllowed, isLoopback, parseAllowedHosts } from '../network/allowed-hosts.ts'

/** What becomes of a contained program's connection. */
export type Destination =
  | { to: 'itself' }
  | { to: 'nowhere'; reason: string }
  | { to: 'http sink'; sink: HttpSink; mount: string; strip?: string }
  | { to: 'tunnel sink'; sink: PortSink }

/** Decides from the name alone, so that a blocked one is never resolved. */
export function destinations({ sinks, addresses }: Context, key: string, { hosts = {}, allowHosts = [] }: Network) {
  const allowed = parseAllowedHosts(allowHosts)
  const providerOf = (host: string) => sinks.find(({ http }) => http?.servesHost?.(host))?.http
  const mapped = Object.entries(hosts).map(([host, given]): [string, Destination] => {
    const { to, strip } = typeof given === 'string' ? { to: given, strip: undefined } : given
    const sink = sinks.find(({ name }) => name === to)?.http
    if (!sink?.mountFor)
      throw new InputError(`hosts: ${quote(host)} goes to the ${to} sink, which this server does not run.`)
    if (!/^[\w.-]+$/.test(host)) throw new InputError(`hosts: ${quote(host)} is not a host name.`)
    const name = host.toLowerCase().replace(/\.$/, '')
    if (isLoopback(name) || name === '0.0.0.0')
      throw new InputError(
        `hosts: ${quote(host)} is this machine, which a program reaches directly. Have it call another name, and map that.`,
      )
    return [name, { to: 'http sink', sink, mount: sink.mountFor(key), strip }]
  })
  const byName = Object.fromEntries(mapped)
  const real = allowed.find(({ hostname }) => providerOf(hostname) ?? own(byName, hostname))
  if (real) throw new InputError(`${real.hostname} goes to a sink, so it cannot be allowed as well.`)

  return (hostname: string, port: number): Destination => {
    const host = hostname.replace(/\.$/, '')
    const provider = providerOf(host)
    const tunnel = sinks.find((sink) => sink.port?.usualPorts.includes(port))?.port
    if (isAllowed(host, port, allowed))
      return port === addresses.ports.control
        ? { to: 'nowhere', reason: "that is the port of Sinkbox's own API" }
        : { to: 'itself' }
    if (tunnel) return { to: 'tunnel sink', sink: tunnel }
    return (
      own(byName, host) ??
      (provider
        ? { to: 'http sink', sink: provider, mount: '' }
        : { to: 'nowhere', reason: `${host} is neither mapped nor allowed` })
    )
  }
}
