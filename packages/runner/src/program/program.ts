import { execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { cannotRun, type Invocation, type Program, supervise } from './supervise.ts'

/** The processes that are still running, as far as `ps` can tell. */
function processes(): { pid: number; parent: number; group: number }[] {
  try {
    return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,pgid=,stat='], { encoding: 'utf8' })
      .trim()
      .split('\n')
      .filter((line) => !line.includes('Z'))
      .map((line) => line.trim().split(/\s+/).map(Number))
      .map(([pid = 0, parent = 0, group = 0]) => ({ pid, parent, group }))
  } catch {
    return []
  }
}

/** A process that left for a session of its own is no longer in the group, but is still in the tree. */
function descendantsOf(root: number, all = processes()): number[] {
  return all.flatMap(({ pid, parent }) => (parent === root ? [pid, ...descendantsOf(pid, all)] : []))
}

/** On Linux, a daemon that has left both the group and the tree is known by the variable that it inherited. */
function carriersOf(variable: string): number[] {
  const carries = (pid: string) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, 'latin1').split('\0').includes(variable)
    } catch {
      return false
    }
  }
  return process.platform === 'linux'
    ? readdirSync('/proc')
        .filter((name) => Number(name) > 0 && carries(name))
        .map(Number)
    : []
}

/** `ps` is slow, and is needed only to tell a living member from one that nobody has reaped. */
function hasMembers(group: number): boolean {
  try {
    process.kill(-group, 0)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return false
  }
  return processes().some((each) => each.group === group)
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL')
  } catch {
    // It has ended already.
  }
}

/** Starts the program under test. It has ended once it, and all that it started, are gone. */
export function startProgram({ command, env, stdin, timeoutMs }: Invocation): Program {
  const [file = '', ...args] = command
  const id = randomUUID()
  const daemons = () => carriersOf(`SINKBOX_RUN=${id}`)
  const child = spawn(file, args, {
    env: { ...env, SINKBOX_RUN: id },
    detached: process.platform !== 'win32',
    stdio: [stdin === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
  })
  child.stdin?.on('error', () => {}).end(stdin)

  const { ended, stop } = supervise(child, {
    timeoutMs,
    lingers: () => daemons().length > 0 || (child.pid !== undefined && hasMembers(child.pid)),
    kill() {
      if (child.pid === undefined) return
      const running = child.exitCode === null && child.signalCode === null
      const tree = running ? [child.pid, ...descendantsOf(child.pid)] : []
      for (const pid of [...tree, ...daemons(), -child.pid]) kill(pid)
    },
  })
  return {
    ended: ended.catch((error: NodeJS.ErrnoException) => Promise.reject(cannotRun(command, error.code))),
    stop,
    signal: (name) => void child.kill(name),
  }
}
