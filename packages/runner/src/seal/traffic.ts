import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { BlockedTry, Sightings } from '@sinkbox/judge'
import type { KernelRecord } from './messages.ts'
import { Names } from './names.ts'
import { join, toHostPort, tunnelTo } from './relay.ts'
import { atLoopback, triesIn } from './tries.ts'

/** How long the connections of a program that has ended get to deliver what it wrote. */
const LINGER_MS = 2000

export interface Ways {
  proxyUrl: string
  /** The sinks' own ports on the host's loopback. */
  sinkPorts: number[]
  allowPorts: number[]
}

/** All that a sealed program does on the network: where each connection goes, and what is to be said of it. */
export class Traffic {
  readonly names = new Names()
  /** How many connections really went out, by their target. */
  readonly uninspected = new Map<string, number>()
  /** The port of each callback that found nobody listening. */
  readonly ownDials: number[] = []
  readonly #tries: BlockedTry[] = []
  /** The proxy has judged these names, with their ports. */
  readonly #used = new Set<string>()
  readonly #open = new Map<Socket, Promise<unknown>>()

  constructor(private readonly ways: Ways) {}

  take(socket: Socket, address: string, port: number): void {
    socket.on('error', () => {}).allowHalfOpen = true
    const relayed = this.#onwardFor(address, port)
      .then((onward) => onward && join(socket, onward))
      .catch((error: Error) => this.#tries.push({ action: 'connect', host: address, port, reason: error.message }))
      .finally(() => this.#open.delete(socket.destroy()))
    this.#open.set(socket, relayed)
  }

  /** Nothing, for a packet that is no query. */
  answer(packet: Buffer): Buffer | undefined {
    const answer = this.names.answer(packet)
    if (!answer) this.#tries.push({ action: 'send', host: '127.0.0.1', port: 53, reason: 'that is no DNS query' })
    return answer
  }

  /** Call it once the program has ended. There is no record if it was killed. */
  async sightings(record: KernelRecord | undefined): Promise<Sightings> {
    await Promise.race([Promise.all(this.#open.values()), sleep(LINGER_MS, undefined, { ref: false })])
    for (const socket of this.#open.keys()) socket.destroy()
    const tries = [...this.#tries, ...(record ? triesIn(record, this.names, this.ownDials) : [])]
    const isSettled = (name: string) => this.#used.has(name) || tries.some(({ host }) => host === name)
    const lookups = [...this.names.asked].filter((name) => !isSettled(name.toLowerCase()))
    return { tries: tries.slice(0, 100), lookups }
  }

  async #onwardFor(address: string, port: number): Promise<Socket | undefined> {
    const { proxyUrl, sinkPorts, allowPorts } = this.ways
    if (!address.startsWith('127.')) {
      const host = this.names.nameAt(address) ?? address
      this.#used.add(host)
      const { socket, isReal } = await tunnelTo(proxyUrl, `${host}:${port}`)
      if (isReal) this.#noteUninspected(`${host}:${port}`)
      return socket
    }
    if (allowPorts.includes(port)) this.#noteUninspected(`localhost:${port}`)
    if (allowPorts.includes(port) || sinkPorts.includes(port)) return toHostPort(port)
    this.#tries.push(atLoopback(port))
    return undefined
  }

  #noteUninspected(target: string): void {
    this.uninspected.set(target, (this.uninspected.get(target) ?? 0) + 1)
  }
}
