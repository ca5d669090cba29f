// The second thread, which reads mail while there is much of it.
import { parentPort } from 'node:worker_threads'
import { readMail } from './read-mail.ts'
import type { Job, Outcome } from './reading-thread.ts'

parentPort?.on('message', async ({ id, args }: Job) => {
  const reading = await readMail(...args).catch(() => undefined)
  // A view would take all of its buffer along.
  const attachments = reading?.attachments.map((bytes) => new Uint8Array(bytes)) ?? []
  parentPort?.postMessage({ id, reading: reading && { ...reading, attachments } } satisfies Outcome)
})
parentPort?.postMessage('ready')
