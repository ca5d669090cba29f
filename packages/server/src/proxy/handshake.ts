import type { TLSSocket } from 'node:tls'
import type { Intake, OnHandshake } from '@sinkbox/sink-kit'
import { block } from './egress.ts'

const UNTRUSTED =
  'the TLS handshake with the sink failed, so what it meant to send is unknown. ' +
  'Have its client trust the file in SSL_CERT_FILE, or for Node, in NODE_EXTRA_CA_CERTS'

/** Logs a handshake that fails. Verdicts wait for one that is under way. */
export function watchHandshake(intake: Intake, host: string, port: number): ReturnType<OnHandshake> {
  const flight = intake.open()
  flight.identify(undefined)
  flight.begin()
  const fail = () => block(intake, { action: 'handshake', host, port, reason: UNTRUSTED })
  let isOver = false
  return (secured) => {
    if (isOver) return
    isOver = true
    if (!secured) return void fail().finally(flight.end)
    flight.end()
    // Before TLS 1.3, Node finishes the handshake first, and then hangs up on a certificate that it doesn't trust.
    const socket = secured as TLSSocket
    if (socket.getProtocol() !== 'TLSv1.3') socket.once('close', () => socket.bytesRead === 0 && fail())
  }
}
