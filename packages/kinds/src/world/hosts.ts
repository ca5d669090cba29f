/** The sinks that a policy's `hosts` may send any host to. */
export type HostTarget = 'webhook' | 'records' | 'mirror' | 'mcp' | 'model'
