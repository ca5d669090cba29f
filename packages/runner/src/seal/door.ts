import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { join } from './relay.ts'

/** The way into a seal, for the server's callbacks. A caller first sends the port that it wants, in two bytes. */
export class Door {
  /** Connects to a port on the seal's loopback. */
  dial = async (_port: number): Promise<Socket | undefined> => undefined
  readonly #server = createServer({ allowHalfOpen: true }, (socket) =>
    this.#admit(socket).catch(() => socket.destroy()),
  )

  async open(): Promise<number> {
    await once(this.#server.listen(0, '127.0.0.1').unref(), 'listening')
    return (this.#server.address() as AddressInfo).port
  }

  close(): void {
    this.#server.close()
  }

  async #admit(socket: Socket): Promise<void> {
    await once(
      socket.on('error', () => {}),
      'readable',
    )
    const inside = await this.dial(socket.read(2).readUInt16BE())
    if (inside) await join(socket, inside)
    else socket.destroy()
  }
}
