// Runs inside the seal. It hands the program's connections and look-ups to the runner, and decides nothing itself.
import { execFileSync, spawn } from 'node:child_process'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { connect, createServer, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FromWarden, KernelRecord, Launch, ToWarden } from './messages.ts'

// A program's `pkill node` must not hit it, and SIGUSR1 must not open its inspector.
process.title = 'sinkbox-seal'
for (const signal of ['SIGUSR1', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {})
process.on('disconnect', () => process.exit(1))

const tell = (message: FromWarden, socket?: Socket) => process.send?.(message, socket)
const resolver = createSocket('udp4')
let arrivals = 0
let program: ReturnType<typeof spawn> | undefined

function hold(port: number): Promise<unknown> {
  const server = createServer({ pauseOnConnect: true }, (socket) => {
    arrivals++
    tell({ type: 'connection', address: socket.localAddress ?? '', port }, socket)
  })
  // A server with no host would take IPv6 too.
  return once(server.listen({ port, host: '0.0.0.0' }), 'listening')
}

function dial(id: number, port: number, [host, ...others]: string[] = ['127.0.0.1', '::1'], refusals = 0): void {
  if (!host) return void tell({ type: 'dialled', id, refusals })
  const socket = connect({ port, host }, () => tell({ type: 'dialled', id, refusals }, socket))
  socket.once('error', ({ code }: NodeJS.ErrnoException) =>
    dial(id, port, others, refusals + Number(code === 'ECONNREFUSED')),
  )
}

/** Process 1 is the shell that reaps orphans. Whatever else is in this namespace is the program's. */
const isAnyLeft = () => readdirSync('/proc').some((name) => Number(name) > 1 && Number(name) !== process.pid)

function kernelRecord(isWatched: boolean): KernelRecord {
  const files = ['/proc/net/snmp', '/proc/net/snmp6'].filter(existsSync)
  const options = { encoding: 'utf8', maxBuffer: 2 ** 26 } as const
  return {
    counters: files.map((file) => readFileSync(file, 'utf8')).join(''),
    sets: isWatched ? execFileSync('nft', ['--json', 'list', 'table', 'inet', 'seal'], options) : undefined,
  }
}

async function launch({ command, env, stdin, uid, gid, detached, ports }: Launch): Promise<void> {
  // The script that sets up the namespaces runs meanwhile, and says here how it ended.
  const setUp = readFileSync(0, 'utf8').trim()
  if (setUp === '') process.exit(1)
  resolver.on('message', (packet, { address, port }) => {
    arrivals++
    tell({ type: 'query', packet: packet.toString('base64'), from: { address, port } })
  })
  await Promise.all([once(resolver.bind(53, '127.0.0.1'), 'listening'), ...ports.map(hold)])

  // In a user namespace of its own, the program has its uid back, and no power over this network or these mounts.
  const asItself = ['--user', `--map-user=${uid}`, `--map-group=${gid}`, '--', ...command]
  program = spawn(process.argv[2] ?? '', asItself, {
    env,
    detached,
    stdio: [stdin === undefined ? 'ignore' : 'pipe', 'inherit', 'inherit'],
  })
  program.stdin?.on('error', () => {}).end(stdin)
  tell({ type: 'launched' })
  const [code, signal] = await once(program, 'exit')
  while (isAnyLeft()) await sleep(10)
  // What it sent in its last moment may still be queued.
  for (let seen = -1; seen < arrivals; await sleep(1)) seen = arrivals
  const ended: FromWarden = { type: 'ended', code, signal, record: kernelRecord(setUp === 'watched') }
  process.send?.(ended, () => process.exit(0))
}

process.on('message', (message: ToWarden) => {
  if (message.type === 'launch') void launch(message.launch)
  else if (message.type === 'signal') program?.kill(message.signal)
  else if (message.type === 'dial') dial(message.id, message.port)
  else resolver.send(Buffer.from(message.packet, 'base64'), message.to.port, message.to.address, () => {})
})
