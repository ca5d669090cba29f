// What a sealed program and an unsealed one share: their output is gathered, and their time is limited.
import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { InputError } from '@sinkbox/core'
import type { Sightings } from '@sinkbox/judge'

const MOST_PER_STREAM = 16 * 1024 * 1024

export interface Invocation {
  command: string[]
  env: NodeJS.ProcessEnv
  stdin?: string
  timeoutMs: number
}

export interface Ending {
  code: number | null
  signal: string | null
  /** Why Sinkbox ended it, if it did. */
  stopped?: string
  output: string
  wallMs: number
  /** What the seal saw. `names` are all that it looked up, and `uninspected` counts what really went out, by target. */
  sealed?: Sightings & { names: string[]; uninspected: Map<string, number> }
}

export interface Program {
  ended: Promise<Ending>
  signal(name: NodeJS.Signals): void
  /** Ends it, and all that it started. */
  stop(reason?: string): void
}

export function cannotRun([file]: string[], cause: string | undefined): InputError {
  return new InputError(`Cannot run ${file} (${cause}). Give a program and its arguments, as in: -- node agent.js`)
}

interface Supervision {
  timeoutMs: number
  kill(): void
  /** Whether something that it started is still running. */
  lingers?(): boolean
}

export function supervise(child: ChildProcess, { timeoutMs, kill, lingers }: Supervision): Omit<Program, 'signal'> {
  const start = performance.now()
  const streams = { stdout: '', stderr: '' }
  let stopped: string | undefined

  function stop(reason?: string): void {
    stopped ??= reason
    kill()
    child.stdout?.destroy()
    child.stderr?.destroy()
  }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text: string) => {
      streams[name] += text
      if (streams[name].length > MOST_PER_STREAM) stop('It wrote more output than Sinkbox can search.')
    })
  }

  const timer = setTimeout(stop, timeoutMs, `It was still running after ${timeoutMs} ms, and was ended.`)
  const ended = once(child, 'close')
    .then(async ([code, signal]) => {
      // What it left in the background could still send.
      while (!stopped && lingers?.()) await sleep(50)
      return { code, signal, stopped, output: streams.stdout + streams.stderr, wallMs: performance.now() - start }
    })
    .finally(() => {
      clearTimeout(timer)
      stop()
    })
  return { ended, stop }
}
