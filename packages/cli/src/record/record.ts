import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { connect } from '@sinkbox/client'
import { InputError, listed } from '@sinkbox/core'
import { startServer } from '@sinkbox/server'
import manifest from '../../../../package.json' with { type: 'json' }
import { allSinks } from '../sinks.ts'
import { type Call, harOf } from './har.ts'
import { recorderSink } from './recorder.ts'

/** Runs a program as `sinkbox run` would, but passes its calls to `hosts` on. Each host may have an upstream. */
export async function record([file = '', ...args]: string[], hosts: Map<string, string | undefined>) {
  const calls: Call[] = []
  const usual = await allSinks({ smtp: { port: 0 }, mailpit: { version: manifest.version } })
  const sinks = [...usual.filter(({ name }) => name !== 'mirror'), recorderSink(calls)]
  const token = randomUUID()
  const server = await startServer({ sinks, token, host: '127.0.0.1', port: 0, capturePort: 0, warn() {} })
  try {
    await using sinkbox = await connect(server.url, { token })
    const box = await sinkbox.sandbox()
    const mapped = Object.fromEntries([...hosts].map(([host, upstream]) => [host, { to: 'mirror' as const, upstream }]))
    const { env } = await box.openProxy({ hosts: mapped, takeDefault: true }, process.env)
    console.error(
      `sinkbox: Calls to ${listed([...hosts.keys()], 'and', 100)} are REAL, and take effect there. Other hosts are stood in for, or blocked.`,
    )

    const program = spawn(file, args, { env: { ...process.env, ...env }, stdio: 'inherit' })
    // What was recorded up to an interruption is kept.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => program.kill(signal))
    const [code] = await once(program, 'exit').catch((error: NodeJS.ErrnoException) => {
      throw new InputError(`Cannot run ${file} (${error.code}).`)
    })
    const blocked = (await box.effects({ kind: 'egress' })).map(({ host }) => host)
    return { har: harOf(calls, manifest.version), calls, blocked: [...new Set(blocked)], code: code as number | null }
  } finally {
    await server.stop()
  }
}
