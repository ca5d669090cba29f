// A client may offer to switch protocol, as Java's HttpClient and `curl --http2` do with h2c, and a server may decline.

import { type IncomingHttpHeaders, IncomingMessage } from 'node:http'

/**
 * For a server that has websockets. Node hands every offer to an `upgrade` listener, and then reads no more HTTP from
 * that connection. It goes by this property, so any other offer stays a plain request.
 * Node 22.21 has `shouldUpgradeCallback` for this, but Node 20 does not.
 */
export class WebSocketsOnlyRequest extends IncomingMessage {
  // Node's constructor sets `upgrade` before a field of this class could exist.
  declare private offersUpgrade: boolean

  get upgrade(): boolean {
    if (!this.offersUpgrade) return false
    return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket'
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered
  }
}

/** For a request that is passed on. If the next server took the offer, its answer would not be HTTP/1.1. */
export function withoutUpgradeOffer(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  if (headers.upgrade === undefined) return headers
  const { upgrade: _upgrade, 'http2-settings': _settings, connection: _connection, ...rest } = headers
  return rest
}
