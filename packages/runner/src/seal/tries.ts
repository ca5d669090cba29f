// Reads from the kernel's record what a sealed program tried, besides the connections that the warden took.
import { counted } from '@sinkbox/core'
import type { BlockedTry } from '@sinkbox/judge'
import type { KernelRecord } from './messages.ts'
import type { Names } from './names.ts'

const UNNAMED = 'With a working nftables, Sinkbox names the address and port'

export function atLoopback(port: number): BlockedTry {
  const reason = `the host's loopback is out of reach, and the program serves no such port. To open it, add --allow-port ${port}`
  return { action: 'connect', host: '127.0.0.1', port, reason }
}

/** `snmp` has a line of names and a line of numbers for each protocol, and `snmp6` a line for each name. */
function countersIn(text: string): (name: string) => number {
  const counters = new Map<string, number>()
  for (const [, protocol, names = '', numbers = ''] of text.matchAll(/^(\w+): (.+)\n\1: (.+)$/gm)) {
    const values = numbers.split(' ')
    for (const [position, name] of names.split(' ').entries()) counters.set(protocol + name, Number(values[position]))
  }
  for (const [, name = '', value] of text.matchAll(/^(\w+6\w+)\s+(\d+)$/gm)) counters.set(name, Number(value))
  if (!counters.has('TcpAttemptFails')) throw new Error("The kernel's counters are unreadable.")
  return (name) => counters.get(name) ?? 0
}

function setsIn(json: string): <Item>(name: string) => Item[] {
  const { nftables } = JSON.parse(json) as { nftables: { set?: { name: string; elem?: never[] } }[] }
  return (name) => nftables.find(({ set }) => set?.name === name)?.set?.elem ?? []
}

function watchedTries(json: string, names: Names, ownDials: readonly number[]): BlockedTry[] {
  const itemsOf = setsIn(json)
  // A program may well knock at its own server before that is up.
  const excused = new Set([...itemsOf<number>('served'), ...ownDials])
  const outward = itemsOf<{ concat: [string, string, number] }>('blocked').map(
    ({ concat: [address, protocol, port] }) => {
      const host = names.nameAt(address) ?? address
      return protocol === 'tcp'
        ? ({ action: 'connect', host, port, reason: 'no sink takes that port, and it is not allowed' } as const)
        : ({ action: 'send', host, port, reason: `no ${String(protocol).toUpperCase()} leaves a sealed run` } as const)
    },
  )
  return [...outward, ...itemsOf<number>('dialled').flatMap((port) => (excused.has(port) ? [] : atLoopback(port)))]
}

/** `ownDials` has the port of each callback that found nobody listening. */
export function triesIn({ counters, sets }: KernelRecord, names: Names, ownDials: readonly number[]): BlockedTry[] {
  const countOf = countersIn(counters)
  const unnamed = (count: number, host: string, reason: string): BlockedTry[] =>
    count > 0 ? [{ action: 'connect', host, port: 0, reason: `${counted(count, 'attempt')} ${reason}` }] : []
  const refused = sets ? 0 : countOf('TcpAttemptFails') - ownDials.length
  return [
    ...(sets ? watchedTries(sets, names, ownDials) : []),
    ...unnamed(countOf('IpOutNoRoutes'), 'an unknown address', `at an odd port or by UDP found no route. ${UNNAMED}`),
    ...unnamed(refused, 'loopback', `found a closed port. The host's ports need --allow-port. ${UNNAMED}`),
    ...unnamed(countOf('UdpNoPorts') + countOf('Udp6NoPorts'), 'loopback', 'by UDP found a closed port'),
    ...unnamed(countOf('Ip6OutNoRoutes'), 'an IPv6 address', 'found no route'),
  ]
}
