import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { SinkboxError } from '@sinkbox/client'
import { Api, Sinkbox } from '@sinkbox/client/internal'
import type { StartOptions } from './options.ts'

export type ThreadMessage = { url: string } | { warning: string } | { refusal: string }

/**
 * Starts a server in this process, on free loopback ports. It has a thread of its own, so a test's fake timers,
 * HTTP mocks and blocking calls such as `execSync` don't reach it.
 */
export async function start(options: StartOptions = {}): Promise<Sinkbox> {
  const { url, stop } = await startThread(options)
  return new Sinkbox(new Api(url, { token: options.token, fleeting: true }), {}, stop)
}

export async function startThread({ onWarning = printWarning, ...options }: StartOptions) {
  const thread = new Worker(new URL('./server-thread.js', import.meta.url), { workerData: options, execArgv: [] })
  const exited = once(thread, 'exit').catch((error: Error) => onWarning(`The server failed: ${error.stack}`))
  const url = await new Promise<string>((resolve, reject) => {
    thread.on('error', reject).on('message', (message: ThreadMessage) => {
      if ('url' in message) resolve(message.url)
      else if ('warning' in message) onWarning(message.warning)
      else reject(new SinkboxError(message.refusal))
    })
  })
  async function stop(): Promise<void> {
    thread.postMessage('stop')
    await exited
  }
  return { url, stop, thread }
}

export function printWarning(message: string): void {
  console.error(`sinkbox: ${message}`)
}
