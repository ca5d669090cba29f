import { once } from 'node:events'
import { connect } from 'node:net'
import { expect, test, vi } from 'vitest'
import { CatchingServer } from './connection.ts'

test('the greeting waits for no timer', async ({ onTestFinished }) => {
  const server = new CatchingServer({ logger: false, disableReverseLookup: true })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  const socket = connect(server.server.address().port, '127.0.0.1')
  onTestFinished(() => {
    vi.useRealTimers()
    socket.destroy()
    server.server.close()
  })
  expect(String(await once(socket, 'data'))).toMatch(/^220 /)
})
