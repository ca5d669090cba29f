import { InputError } from '@sinkbox/core'

interface Listening {
  listen(port: number, host: string, ready: () => void): unknown
  once(event: 'error', listener: (error: Error & { code?: string }) => void): unknown
  address(): { port: number } | string | null
}

/** Starts the given server, and resolves to its port. `flag` is the option that would mend a failure. */
export function listenOn(server: Listening, host: string, port: number, flag: string): Promise<number> {
  const remedies: Record<string, string> = {
    EADDRINUSE: `Port ${port} is taken. Stop what listens on it, or pick another with ${flag} (0 finds a free one).`,
    EACCES: `Port ${port} needs more privileges. Pick one above 1023 with ${flag}.`,
    EADDRNOTAVAIL: `This machine has no address ${host}. Check --host.`,
    ENOTFOUND: `No host is called ${host}. Check --host.`,
  }
  return new Promise((resolve, reject) => {
    server.once('error', (error) => {
      const remedy = remedies[error.code ?? '']
      reject(remedy ? new InputError(remedy, { cause: error }) : error)
    })
    server.listen(port, host, () => resolve((server.address() as { port: number }).port))
  })
}
