// The thread that `start()` runs the server in.

import { once } from 'node:events'
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { SinkboxError } from '@sinkbox/client'
import { InputError } from '@sinkbox/core'
import { launch } from './launch.ts'
import type { ThreadMessage } from './start.ts'

const parent = parentPort as MessagePort
const tell = (message: ThreadMessage) => parent.postMessage(message)

try {
  const { url, stop } = await launch(workerData, (warning) => tell({ warning }))
  tell({ url })
  await once(parent, 'message')
  await stop()
} catch (error) {
  if (!(error instanceof InputError || error instanceof SinkboxError)) throw error
  tell({ refusal: error.message })
}
// In a worker this ends the thread alone, along with any assertion that is still waiting.
process.exit()
