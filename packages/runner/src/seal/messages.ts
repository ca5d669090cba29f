// What the runner and the warden, its process inside the seal, say to each other.

export interface Launch {
  command: string[]
  env: NodeJS.ProcessEnv
  stdin?: string
  uid: number
  gid: number
  /** Whether the program gets a session of its own. */
  detached: boolean
  /** The TCP ports that the warden holds, at every address. */
  ports: number[]
}

/** The kernel's record of what was tried. */
export interface KernelRecord {
  /** `/proc/net/snmp` and `snmp6`. */
  counters: string
  /** The JSON of nftables' sets, if it was watching. */
  sets?: string
}

export type ToWarden =
  | { type: 'launch'; launch: Launch }
  | { type: 'signal'; signal: NodeJS.Signals }
  | { type: 'answer'; packet: string; to: { address: string; port: number } }
  | { type: 'dial'; id: number; port: number }

/** `connection`, and a `dialled` that succeeded, come with a socket. A packet is in base64. */
export type FromWarden =
  | { type: 'launched' }
  | { type: 'connection'; address: string; port: number }
  | { type: 'query'; packet: string; from: { address: string; port: number } }
  | { type: 'dialled'; id: number; refusals: number }
  | { type: 'ended'; code: number | null; signal: string | null; record: KernelRecord }
