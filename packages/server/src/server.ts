import { authority, type Listener, type Sink } from '@sinkbox/core'
import { type ControlOptions, serveControl } from './api/control-server.ts'
import { createCaptureServer } from './capture/capture-server.ts'
import type { Context } from './context.ts'
import { Flights } from './flights.ts'
import { type Journal, MemoryJournal } from './journal.ts'
import { DEFAULT_LIMITS, type Limits } from './limits.ts'
import { serveHttp } from './listen.ts'
import { createIntake } from './pipeline.ts'
import { Sandboxes } from './sandboxes.ts'
import { parseAllowedHosts, whyBlocked } from './time/allowed-hosts.ts'
import { Scheduler } from './time/scheduler.ts'
import { Worlds } from './worlds.ts'

export interface ServerOptions extends ControlOptions {
  sinks: readonly Sink[]
  capturePort: number
  /** Where callbacks may go, besides loopback: `host` or `host:port`. */
  allowHosts?: readonly string[]
  /** What `default` and every new sandbox start from. */
  world?: unknown
  limits?: Partial<Limits>
  journal?: Journal
  warn(message: string): void
}

export interface RunningServer {
  url: string
  captureUrl: string
  /** The ports of the sinks that listen on their own, by sink name. */
  ports: Record<string, number>
  stop(): Promise<void>
}

const ANY_ADDRESS: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' }

/** Wires everything together, and resolves once every port listens. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { sinks, host, warn, journal = new MemoryJournal() } = options
  const ports: Record<string, number> = {}
  let [port, capturePort] = [0, 0]
  const allowed = parseAllowedHosts(options.allowHosts ?? [])
  const context: Context = {
    sinks,
    vocabulary: { kinds: sinks.flatMap((sink) => sink.kinds), providers: sinks.flatMap((sink) => sink.providers) },
    limits: { ...DEFAULT_LIMITS, ...options.limits },
    journal,
    sandboxes: new Sandboxes(journal),
    worlds: new Worlds(sinks, options.world),
    flights: new Flights(),
    warn,
    blocks: (url) => whyBlocked(url, allowed, port),
    envOf({ settings: { key } }, reachedAs) {
      const named = host in ANY_ADDRESS ? reachedAs : host
      const captureUrl = `http://${authority(named, capturePort)}`
      return Object.assign(
        {},
        ...sinks.map((sink) => sink.env(key, { host: named, captureUrl, port: ports[sink.name] ?? 0 })),
      )
    },
  }

  const intake = createIntake(context)
  const scheduler = new Scheduler(context)
  const listeners: Listener[] = []
  const keep = (listener: Listener) => {
    listeners.push(listener)
    return listener.port
  }
  const { closedLifetimeMs } = context.limits
  const sweep = () => context.sandboxes.deleteClosedBefore(Date.now() - closedLifetimeMs)
  const sweeper = setInterval(sweep, Math.min(closedLifetimeMs, 10_000)).unref()
  async function stop(): Promise<void> {
    clearInterval(sweeper)
    scheduler.stop()
    await Promise.all(listeners.splice(0).map((listener) => listener.close()))
  }

  try {
    await context.worlds.begin(context.sandboxes.default, context.worlds.startingFrom(undefined))
    capturePort = keep(
      await serveHttp(createCaptureServer(context, intake), host, options.capturePort, '--capture-port'),
    )
    for (const { name, listen } of sinks) if (listen) ports[name] = keep(await listen(intake, host))
    // Last, so that a healthy control port means that every sink is up.
    port = keep(await serveControl(context, scheduler, options))
    const urlAt = (number: number) => `http://${authority(ANY_ADDRESS[host] ?? host, number)}`
    return { url: urlAt(port), captureUrl: urlAt(capturePort), ports, stop }
  } catch (error) {
    await stop()
    throw error
  }
}
