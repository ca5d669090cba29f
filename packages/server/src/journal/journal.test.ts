import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, describe, expect } from 'vitest'
import { openDataFolder } from './data-folder.ts'
import { MemoryJournal } from './memory.ts'

const [A, B] = ['a', 'b'].map((id) => ({ id, key: id, seed: id, defaultSeq: 0 }))
const content = (seq) => ({
  raw: new Uint8Array([0, seq, 255]),
  attachments: [new Uint8Array(), new Uint8Array([seq])],
})
const commit = (number, seqs = [], more = {}) => ({
  number,
  writes: [],
  entries: seqs.map((seq) => ({ effect: { seq }, content: content(seq) })),
  ...more,
})

describe.each([
  ['memory', () => new MemoryJournal()],
  ['SQLite', openDataFolder],
])('the %s journal', (_name, open) => {
  const test = base.extend({
    async journal({ task }, use) {
      const folder = mkdtempSync(join(tmpdir(), `sinkbox-journal-${task.id}`))
      const journal = await open(folder)
      await use(journal)
      await journal.close()
      rmSync(folder, { recursive: true })
    },
  })

  test('gives back contents byte for byte, to their own sandbox', async ({ journal }) => {
    await journal.append(A, commit(1, [1, 2]))
    expect([await journal.content('a', 2), await journal.content('a', 3), await journal.content('b', 1)]).toEqual([
      content(2),
      undefined,
      undefined,
    ])
  })

  test('refuses a commit out of turn, keeps none of it, and spares its neighbours', async ({ journal }) => {
    const results = await Promise.allSettled([
      journal.append(A, commit(1, [1])),
      journal.append(A, commit(1, [2])),
      journal.append(B, commit(1, [1])),
    ])
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
    expect(await journal.content('a', 2)).toBeUndefined()
    await expect(journal.append(A, commit(3))).rejects.toThrow('Commit 3 does not follow 1')
  })

  test('forgets what is dropped, reset or removed', async ({ journal }) => {
    const kept = async () => (await Promise.all([1, 2, 3].map((seq) => journal.content('a', seq)))).map(Boolean)
    await journal.append(A, commit(1, [1, 2, 3]))
    await journal.append(A, commit(2, [], { dropThrough: 2 }))
    expect(await kept()).toEqual([false, false, true])
    await journal.append(A, commit(3, [1], { fromScratch: true }))
    expect(await kept()).toEqual([true, false, false])
    await journal.remove('a')
    expect([await kept(), await journal.load()]).toEqual([[false, false, false], []])
  })
})
