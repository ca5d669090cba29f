import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** Passes TCP on to a loopback port, as a container's port mapping does, until it is cut. */
export async function startRelay(target) {
  const sockets = new Set()
  let working = true
  const server = createServer((socket) => {
    if (!working) return socket.destroy()
    const onward = connect(Number(target), '127.0.0.1')
    for (const each of [socket, onward]) sockets.add(each.on('error', () => {}))
    socket.pipe(onward).pipe(socket)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  function cut() {
    working = false
    for (const socket of sockets) socket.destroy()
  }
  function mend() {
    working = true
  }
  onTestFinished(() => void cut(server.close()))
  return { port: server.address().port, url: `http://127.0.0.1:${server.address().port}`, cut, mend }
}
