import { setTimeout as sleep } from 'node:timers/promises'
import { connect } from 'sinkbox'
import { describe, expect, onTestFinished, test } from 'vitest'
import { allSinks } from '../../packages/cli/src/sinks.ts'
import { MemoryJournal } from '../../packages/server/src/journal/memory.ts'
import { startServer } from '../../packages/server/src/server.ts'
import { SENDERS } from '../support/senders.ts'

/** A sandbox on a server whose journal runs `interfere` before it keeps an effect. */
async function boxWithJournal(world, interfere) {
  class Meddling extends MemoryJournal {
    async append(sandbox, commit) {
      if (commit.entries.length > 0) await interfere()
      return super.append(sandbox, commit)
    }
  }
  const sinks = await allSinks({ smtp: { port: 0 } })
  const server = await startServer({
    sinks,
    journal: new Meddling(),
    host: '127.0.0.1',
    port: 0,
    capturePort: 0,
    warn() {},
  })
  onTestFinished(server.stop)
  return (await connect(server.url)).sandbox({ world })
}

describe.each(Object.entries(SENDERS))('the %s sink', (_name, { kind, send, world }) => {
  test('commits before it acknowledges, however slow the journal', async () => {
    const box = await boxWithJournal(world, () => sleep(100))
    await send(box, 'slow')
    expect(await box.effects({ kind })).toHaveLength(1)
  })

  test('acknowledges nothing that the journal refused', async () => {
    const box = await boxWithJournal(world, () => Promise.reject(new Error('disk full')))
    const state = await box.state()
    await expect(send(box, 'doomed')).rejects.toThrow('disk full')
    expect(await box.state()).toEqual(state)
    await expect(box.expectNone({ kind })).rejects.toThrow('lost 1 effect')
  })
})
