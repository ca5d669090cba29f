import type { Content, Effect } from '@sinkbox/core'
import type { TransactOptions } from './sandbox.ts'
import type { Write } from './store.ts'

/** One atomic change to a sandbox. */
export interface Commit extends TransactOptions {
  /** 1, 2, 3… within its sandbox. */
  number: number
  entries: { effect: Effect; content: Content }[]
  writes: Write[]
}

/** Where commits are kept. A sandbox applies a commit, and a sender hears of it, only after `append` resolves. */
export interface Journal {
  /** Rejects, and keeps nothing, unless the commit's number is the sandbox's next. */
  append(sandbox: string, commit: Commit): Promise<void>
  content(sandbox: string, seq: number): Promise<Content | undefined>
  remove(sandbox: string): Promise<void>
}

export class MemoryJournal implements Journal {
  readonly #sandboxes = new Map<string, { commits: number; contents: Map<number, Content> }>()

  async append(sandbox: string, commit: Commit): Promise<void> {
    const kept = this.#sandboxes.get(sandbox) ?? { commits: 0, contents: new Map() }
    if (commit.number !== kept.commits + 1) throw new Error(`Commit ${commit.number} does not follow ${kept.commits}.`)
    kept.commits++
    if (commit.fromScratch) kept.contents.clear()
    for (const { effect, content } of commit.entries) kept.contents.set(effect.seq, content)
    this.#sandboxes.set(sandbox, kept)
  }

  async content(sandbox: string, seq: number): Promise<Content | undefined> {
    return this.#sandboxes.get(sandbox)?.contents.get(seq)
  }

  async remove(sandbox: string): Promise<void> {
    this.#sandboxes.delete(sandbox)
  }
}
