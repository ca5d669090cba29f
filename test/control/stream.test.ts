import { on } from 'node:events'
import { test } from 'sinkbox/vitest'
import { expect } from 'vitest'
import { post } from '../support/clients.ts'
import { handshakeStatus, streamOf } from '../support/control.ts'

test('the websocket has no gap between backlog and live, even in a burst', async ({ box, sinkbox }) => {
  const burst = Promise.all(Array.from({ length: 200 }, () => post(box, '/', 'x'.repeat(5000))))
  await box.expectCount({ kind: 'webhook' }, { min: 20 })
  const socket = streamOf(sinkbox.url, `sandbox=${box.id}&after=10`)
  const seqs = []
  for await (const [data] of on(socket, 'message')) {
    const { type, effect } = JSON.parse(data)
    expect(type).toBe('effect')
    seqs.push(effect.seq)
    if (seqs.length === 190) break
  }
  socket.close()
  await burst
  expect(seqs).toEqual(Array.from({ length: 190 }, (_, n) => n + 11))
})

test('the websocket refuses an unknown sandbox', async ({ sinkbox }) => {
  expect(await handshakeStatus(streamOf(sinkbox.url, 'sandbox=nope'))).toBe(404)
})
