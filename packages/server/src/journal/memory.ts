import type { Content } from '@sinkbox/core'
import { type Commit, type Journal, outOfTurn, type SandboxSettings, type StoredSandbox } from './journal.ts'

/** Keeps only contents: the sandboxes hold the rest, and nothing outlives them. */
export class MemoryJournal implements Journal {
  readonly inMemory = true
  readonly #sandboxes = new Map<string, { commits: number; contents: Map<number, Content> }>()

  async append({ id }: SandboxSettings, commit: Commit): Promise<void> {
    const kept = this.#sandboxes.get(id) ?? { commits: 0, contents: new Map<number, Content>() }
    if (commit.number !== kept.commits + 1) throw outOfTurn(commit, kept.commits)
    kept.commits++
    if (commit.fromScratch) kept.contents.clear()
    for (let seq = commit.dropThrough ?? 0; kept.contents.delete(seq); ) seq--
    for (const { effect, content } of commit.entries) kept.contents.set(effect.seq, content)
    this.#sandboxes.set(id, kept)
  }

  noteLoss(): void {}

  async content(sandbox: string, seq: number): Promise<Content | undefined> {
    return this.#sandboxes.get(sandbox)?.contents.get(seq)
  }

  async remove(sandbox: string): Promise<void> {
    this.#sandboxes.delete(sandbox)
  }

  async load(): Promise<StoredSandbox[]> {
    return []
  }

  async close(): Promise<void> {}
}
