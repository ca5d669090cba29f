import { closeSync, existsSync, fsyncSync, openSync, readFileSync, renameSync, writeFileSync, writeSync } from 'node:fs'

const FILE_BYTES = 64 * 1024
const EVERY_SANDBOX = '*'

/**
 * The sandboxes that lost an effect, and whose own checkpoint could not yet say so. The file has its full size from the
 * start and is overwritten in place, which needs no room on a disk that has since filled up.
 */
export class LossFile {
  readonly #descriptor: number
  /** With a number that rises at each loss. */
  readonly #losses: Map<string, number>

  constructor(path: string) {
    if (!existsSync(path)) {
      writeFileSync(`${path}.new`, ' '.repeat(FILE_BYTES), { flush: true })
      renameSync(`${path}.new`, path)
    }
    const ids = readFileSync(path, 'latin1').split(/\s+/).filter(Boolean)
    this.#losses = new Map(ids.map((id) => [id, 1]))
    this.#descriptor = openSync(path, 'r+')
  }

  countOf(id: string): number {
    return this.#losses.get(id) ?? 0
  }

  /** Once the server knows its sandboxes, an overflow stands for each of them. */
  spreadOver(ids: string[]): void {
    if (!this.#losses.delete(EVERY_SANDBOX)) return
    for (const id of ids) this.#losses.set(id, 1)
  }

  add(id: string): void {
    this.#losses.set(id, this.countOf(id) + 1)
    if (this.countOf(id) === 1) this.#write()
  }

  delete(id: string): void {
    if (this.#losses.delete(id)) this.#write()
  }

  close(): void {
    closeSync(this.#descriptor)
  }

  #write(): void {
    const ids = [...this.#losses.keys()].join('\n')
    writeSync(this.#descriptor, (ids.length > FILE_BYTES ? EVERY_SANDBOX : ids).padEnd(FILE_BYTES), 0, 'latin1')
    fsyncSync(this.#descriptor)
  }
}
