import type { Server } from 'node:http'
import { type Listener, listenOn } from '@sinkbox/sink-kit'

export async function serveHttp(server: Server, host: string, port: number, flag: string): Promise<Listener> {
  return {
    port: await listenOn(server, host, port, flag),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
