import { spawn } from 'node:child_process'
import { closeSync, openSync } from 'node:fs'
import type { Socket } from 'node:net'
import type { Containment } from '@sinkbox/client/internal'
import { printable } from '@sinkbox/core'
import { cannotRun, type Ending, type Invocation, type Program, supervise } from '../program/supervise.ts'
import type { Door } from './door.ts'
import type { FromWarden, Launch, ToWarden } from './messages.ts'
import { cannotSeal, sealCommand, TOOL_PATH } from './namespaces.ts'
import { Traffic } from './traffic.ts'

export interface Seal {
  containment: Containment
  allowPorts: number[]
  door: Door
}

function hasTerminal(): boolean {
  try {
    closeSync(openSync('/dev/tty', 'r'))
    return true
  } catch {
    return false
  }
}

/** Starts the program where no route leads out. It has ended once every process in there is gone. */
export function startSealed(invocation: Invocation, { containment, allowPorts, door }: Seal): Program {
  const { command, env, stdin, timeoutMs } = invocation
  const { folder, bundle, signpost, proxy } = containment
  const { remotePorts, sinkPorts } = proxy
  const [file = '', ...args] = sealCommand({ folder, bundle, signpost, remotePorts, program: command[0] ?? '' })
  // A session of its own would take the terminal away from it.
  const detached = !hasTerminal()
  const child = spawn(file, args, { env: { PATH: TOOL_PATH }, detached, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] })
  const tell = (message: ToWarden) => child.connected && child.send(message, () => {})

  const traffic = new Traffic({ proxyUrl: proxy.url, sinkPorts, allowPorts })
  const dials: { port: number; resolve(socket?: Socket): void }[] = []
  door.dial = (port) =>
    new Promise((resolve) => tell({ type: 'dial', id: dials.push({ port, resolve }) - 1, port }) || resolve(undefined))
  let isLaunched = false
  let last: Extract<FromWarden, { type: 'ended' }> | undefined

  child.on('message', (message: FromWarden, socket?: Socket) => {
    if (message.type === 'launched') isLaunched = true
    else if (message.type === 'ended') last = message
    else if (message.type === 'connection') socket && traffic.take(socket, message.address, message.port)
    else if (message.type === 'query') {
      const answer = traffic.answer(Buffer.from(message.packet, 'base64'))
      if (answer) tell({ type: 'answer', packet: answer.toString('base64'), to: message.from })
    } else {
      const dial = dials[message.id]
      if (dial) traffic.ownDials.push(...Array(message.refusals).fill(dial.port))
      dial?.resolve(socket)
    }
  })
  const ports = [...new Set([...remotePorts, ...sinkPorts, ...allowPorts])]
  const user = { uid: process.getuid?.() ?? 0, gid: process.getgid?.() ?? 0 }
  tell({ type: 'launch', launch: { command, env, stdin, detached, ports, ...user } satisfies Launch })

  // The kernel ends every process of the namespace along with its first.
  const { ended, stop } = supervise(child, { timeoutMs, kill: () => child.kill('SIGKILL') })
  async function conclude({ stopped, ...ending }: Ending): Promise<Ending> {
    for (const { resolve } of dials) resolve()
    const complaint = printable(ending.output.trim().split('\n', 1).join(''))
    if (complaint.startsWith('unshare: failed to execute') && last)
      throw cannotRun(command, complaint.replace(/.*: /, ''))
    if ((!isLaunched && !stopped) || (complaint.startsWith('unshare: ') && last?.code)) throw cannotSeal(complaint)
    return {
      ...ending,
      code: last?.code ?? null,
      signal: last?.signal ?? null,
      stopped:
        stopped ?? (last ? undefined : "Sinkbox's process inside the seal was ended, so the run is not all on record."),
      sealed: {
        ...(await traffic.sightings(last?.record)),
        names: [...traffic.names.asked],
        uninspected: traffic.uninspected,
      },
    }
  }
  return { ended: ended.then(conclude), stop, signal: (signal) => void tell({ type: 'signal', signal }) }
}
