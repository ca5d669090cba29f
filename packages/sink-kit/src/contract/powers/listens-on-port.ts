import type { KeptRequest } from '@sinkbox/core'
import type { Effect } from '@sinkbox/kinds'
import type { Attempt } from '../attempt.ts'
import type { Intake } from '../intake.ts'
import type { Limits } from '../limits.ts'

export interface Listener {
  port: number
  close(): Promise<void>
}

/** Call it as a TLS handshake begins, and call its result at the end: with the `TLSSocket`, if it succeeded. */
export type OnHandshake = () => (secured?: unknown) => void

/** How a sink tells of a contained program's connection that leaves no effect of its own. */
export interface TunnelWatch {
  onHandshake: OnHandshake
  /** The client sent something, but not in this sink's protocol. */
  onOtherProtocol(): void
}

export interface PortSink {
  /** The name of the setting for its port, such as `smtpPort`. */
  setting: string
  listen(intake: Intake, host: string, limits: Limits): Promise<Listener>
  /** The ports, on any host, at which it takes a contained program's connections. */
  usualPorts: number[]
  /** Takes such a connection. `socket` is a `net.Socket`. */
  accept(
    intake: Intake,
    socket: unknown,
    to: { port: number; cert: string; key: string } & TunnelWatch,
    limits: Limits,
  ): Promise<void>
  /** For a replay or an outline: the whole attempt again. `request` is what it kept, which an older export doesn't have. */
  decodeAgain(
    recorded: { request?: KeptRequest; raw: Uint8Array; effect: Effect },
    limits: Limits,
  ): Promise<Attempt<unknown>>
}

/** A sink whose protocol needs a port of its own. */
export interface ListensOnPort {
  port: PortSink
}
