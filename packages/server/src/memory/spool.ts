import { randomUUID } from 'node:crypto'
import { close, openSync, readSync, unlinkSync, writeSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Most sandboxes never hold this much, and so never touch the disk. */
const KEPT_IN_MEMORY = 2 * 1024 * 1024
/** A file is freed only as a whole. */
const FILE_BYTES = 32 * 1024 * 1024

const closer = new FinalizationRegistry<number>((descriptor) => close(descriptor, () => {}))

/** It has no name, so it goes with the process. It goes sooner once nothing refers to its bytes. */
class TemporaryFile {
  readonly descriptor: number
  size = 0

  constructor() {
    const path = join(tmpdir(), `sinkbox-${randomUUID()}`)
    this.descriptor = openSync(path, 'wx+', 0o600)
    closer.register(this, this.descriptor)
    unlinkSync(path)
  }
}

/** Bytes that are in a temporary file. */
export class Spooled {
  constructor(
    private readonly file: TemporaryFile,
    private readonly position: number,
    private readonly length: number,
  ) {}

  read(): Buffer {
    const bytes = Buffer.allocUnsafe(this.length)
    const count = readSync(this.file.descriptor, bytes, 0, this.length, this.position)
    if (count < this.length) throw new Error("Sinkbox's temporary file has been cut short.")
    return bytes
  }
}

/** Takes the bulk of one large sandbox out of memory. */
export class Spool {
  #offered = 0
  #file?: TemporaryFile

  /** Nothing, if the caller is to keep them: while the sandbox is small, or when the disk won't take them. */
  put(data: Uint8Array | string): Spooled | undefined {
    this.#offered += data.length
    if (this.#offered < KEPT_IN_MEMORY || data.length === 0) return undefined
    try {
      return this.#write(typeof data === 'string' ? Buffer.from(data) : data)
    } catch {
      // A container may have no folder to write in, and a full disk may clear. It tries again after as much more.
      this.#offered = 0
      return undefined
    }
  }

  #write(bytes: Uint8Array): Spooled {
    if (!this.#file || this.#file.size >= FILE_BYTES) this.#file = new TemporaryFile()
    const file = this.#file
    if (writeSync(file.descriptor, bytes, 0, bytes.length, file.size) < bytes.length) throw new Error('Disk full.')
    file.size += bytes.length
    return new Spooled(file, file.size - bytes.length, bytes.length)
  }
}
