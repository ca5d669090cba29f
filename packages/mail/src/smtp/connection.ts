// The only file that reaches into smtp-server's internals, which is why its version is pinned.
import type { Socket } from 'node:net'
import { SMTPServer, type SMTPServerSession } from 'smtp-server'
import { SMTPConnection } from 'smtp-server/lib/smtp-connection.js'

import type { SMTPStream } from 'smtp-server/lib/smtp-stream.js'

type Parsed = ReturnType<SMTPConnection['_parseAddressCommand']>

class CatchingConnection extends SMTPConnection {
  /** The stock connection waits 100 ms before its greeting, to catch spammers who talk early. */
  override init(): void {
    this._setListeners(() => {
      const { maxClients = Infinity } = this._server.options
      if (this._server.connections.size > maxClients) this.send(421, 'Too many connections, try again in a moment')
      else this.connectionReady()
    })
  }

  override _createParser(): SMTPStream {
    const parser = super._createParser()
    // The stock method clears its callback after calling it, which loses the one that a pipelined mail has just set.
    parser.continue = () => {
      const next = parser._continueCallback
      parser._continueCallback = typeof next !== 'function'
      if (typeof next === 'function') next()
    }
    // A client may send its last byte before the server has read its commands, so the socket stays half open till now.
    parser.on('finish', () => this._socket.destroySoon())
    return parser
  }

  /** The stock STARTTLS drops the listeners that tell of a close, and never sees a client leave in mid-handshake. */
  override upgrade(...[callback, onSecure]: Parameters<SMTPConnection['upgrade']>): void {
    const plain = this._socket
    const onClose = plain.listeners('close') as (() => void)[]
    plain.allowHalfOpen = false
    super.upgrade(callback, () => {
      this._socket.allowHalfOpen = true
      onSecure?.()
    })
    for (const listener of onClose) plain.once('close', listener)
  }

  override _onCommand(command: Buffer, callback?: () => void): void {
    this._server.emit('command', this.session, command)
    super._onCommand(command, callback)
  }

  /** The stock connection refuses an odd address before any hook sees it, so the mail would leave no trace. */
  override _parseAddressCommand(name: string, command: Buffer | string): Parsed {
    const parsed = super._parseAddressCommand(name, command)
    if (parsed && (parsed.address || name === 'mail from')) return parsed
    const [, verb = '', rest = ''] = /^([^:]*):(.*)$/s.exec(command.toString()) ?? []
    if (verb.trim().toLowerCase() !== name) return false
    return { address: (/<([^<>]*)>/.exec(rest)?.[1] ?? rest).trim() || '<>', args: false }
  }

  /** An oversized mail is refused in `onMailFrom` instead, where the attempt can be logged. */
  override _validateMailParams(parsed: Exclude<Parsed, false>) {
    return super._validateMailParams({ ...parsed, args: { ...parsed.args, SIZE: '' } })
  }
}

/** Also emits `command`, with the session, for each line that a client sends outside DATA. */
export class CatchingServer extends SMTPServer {
  /** The stock server loads a built-in certificate even with TLS off, which takes 30 ms of the start. */
  override updateSecureContext(options?: Parameters<SMTPServer['updateSecureContext']>[0]): void {
    if (this.options.cert) super.updateSecureContext(options)
  }

  /** Node crashes if the socket under an unfinished handshake is destroyed first, so the TLS socket goes before it. */
  override _upgrade(socket: Socket, done: Parameters<SMTPServer['_upgrade']>[1]): void {
    super._upgrade(socket, done)
    const secure = this._pendingSockets.get(socket)
    if (!secure) return
    const destroyInner = socket.destroy.bind(socket)
    socket.destroy = (error) => (secure.destroyed ? destroyInner(error) : secure.destroy(error))
    // A client that refuses the certificate hangs up, and would leave the socket half open.
    const drop = () => secure.destroy()
    secure.once('end', drop).once('secure', () => secure.off('end', drop))
  }

  /** Closes a session's connection after `lastBytes`, with no reply. */
  hangUp(session: SMTPServerSession, lastBytes: string): void {
    const connection = [...this.connections].find((each) => each.session === session)
    connection?._socket.write(lastBytes)
    connection?.close()
  }

  override connect(socket: Socket, options?: ConstructorParameters<typeof SMTPConnection>[2]): void {
    // The stock connection replies only to an 'open' socket, and one whose client has finished sending is not.
    Object.defineProperty(socket, 'readyState', { get: () => (socket.writable ? 'open' : 'closed') })
    const connection = new CatchingConnection(this, socket, options)
    this.connections.add(connection)
    connection.on('error', () => connection.close())
    connection.init()
  }
}
