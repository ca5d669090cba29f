// Run inside a network namespace with loopback alone. It listens outside the seal, runs the command that it is given,
// and prints how many connections and packets came.
import { execFileSync, spawn } from 'node:child_process'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { OUTSIDE, PORT } from './ways-out.mjs'

execFileSync('ip', ['address', 'add', `${OUTSIDE}/32`, 'dev', 'lo'])
let heard = 0
for (const port of [53, 80, PORT]) {
  const tcp = createServer((socket) => socket.destroy()).on('connection', () => heard++)
  const udp = createSocket('udp4').on('message', () => heard++)
  await Promise.all([once(tcp.listen(port), 'listening'), once(udp.bind(port), 'listening')])
}
const [file, ...args] = process.argv.slice(2)
await once(spawn(file, args, { stdio: ['ignore', 2, 2] }), 'close')
console.log(heard)
process.exit()
