// An MCP client clears the environment of a server that it starts, so the wrapper looks for the one that the agent has.
import { readFileSync } from 'node:fs'
import { delimiter } from 'node:path'
import { CONTAINMENT } from '@sinkbox/client/internal'
import { InputError } from '@sinkbox/core'

type Env = Record<string, string | undefined>

const NO_RUN = `There is no run or sandbox to report to, so the MCP server was not started.
Start the agent with "sinkbox run", or with a sandbox's env. Outside Linux, also have the MCP client pass on ${CONTAINMENT} or SINKBOX_MCP_URL.`

/** Empty for a file that is not there, or is another user's. */
function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

/** The nearest first: this process's own, those that its ancestors started with, and what a seal has noted. */
function* environments(): Generator<Env> {
  yield process.env
  for (let pid = process.ppid; pid > 0; pid = Number(/^PPid:\s*(\d+)/m.exec(textOf(`/proc/${pid}/status`))?.[1])) {
    const pairs = textOf(`/proc/${pid}/environ`).matchAll(/([^\0=]+)=([^\0]*)/g)
    yield Object.fromEntries([...pairs].map(([, name, value]) => [name, value]))
  }
  yield { [CONTAINMENT]: new RegExp(`^# ${CONTAINMENT}=(.+)`, 'm').exec(textOf('/etc/hosts'))?.[1] }
}

/** Where to report, and the variables that contain the server as they do the agent. */
export function findRun(): { url: string; contained: Env } {
  for (const env of environments()) {
    const file = env[CONTAINMENT]
    const contained: Env = file ? JSON.parse(textOf(file) || '{}') : {}
    const url = file ? contained.SINKBOX_MCP_URL : env.SINKBOX_MCP_URL
    if (url) return { url, contained }
    if (file) break
  }
  throw new InputError(NO_RUN)
}

/** The server keeps what its own configuration adds to the two lists. */
export function serverEnv(own: Env, contained: Env): Env {
  const joined = (name: string, separator: string) => {
    const [ours, theirs] = [contained[name], own[name]]
    return ours && theirs && ours !== theirs ? { [name]: ours + separator + theirs } : {}
  }
  return { ...own, ...contained, ...joined('NODE_OPTIONS', ' '), ...joined('PYTHONPATH', delimiter) }
}
