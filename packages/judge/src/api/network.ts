/** A sandbox's proxy. */
export interface ProxyInfo {
  url: string
  /** The certificate that a client must trust. */
  ca: string
  /** The ports at which it may take a connection to another host. */
  remotePorts: number[]
  /** The sinks' own ports. */
  sinkPorts: number[]
}

/** A try to get out that was stopped. The port is 0 if it is not known. */
export interface BlockedTry {
  action: 'connect' | 'send' | 'resolve' | 'handshake'
  host: string
  port: number
  reason: string
}

/** What a seal saw that never came to the proxy. */
export interface Sightings {
  tries: BlockedTry[]
  /** The names that the program looked up, and did not connect to. */
  lookups: string[]
}
