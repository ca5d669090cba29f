import { spawn } from 'node:child_process'
import { on, once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

const BIN = fileURLToPath(new URL('../../dist/bin.js', import.meta.url))

export const FREE_PORTS = ['--port', '0', '--smtp-port', '0', '--capture-port', '0']

/** Starts a Node program that is ended, if it still runs, when the test does. */
export function spawnNode(args, { env = {}, within = [], ...options } = {}) {
  const [file, ...rest] = [...within, process.execPath, ...args]
  const child = spawn(file, rest, { env: { ...process.env, NO_COLOR: '1', ...env }, ...options })
  onTestFinished(() => void child.kill('SIGKILL'))
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text
    })
  }
  const lines = on(createInterface({ input: child.stdout }), 'line', { close: ['close'] })
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }))
  const nextLine = async () => (await lines.next()).value?.[0] ?? Promise.reject(new Error((await ended).stderr))
  return { child, ended, nextLine }
}

export const spawnCli = (args, options?) => spawnNode([BIN, ...args], options)
export const cli = (args, options?) => spawnCli(args, options).ended

export async function serve(args = [], options?) {
  const running = spawnCli(['serve', '--json', ...FREE_PORTS, ...args], options)
  return { ...running, ...JSON.parse(await running.nextLine()) }
}
