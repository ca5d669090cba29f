import type { Table } from '@sinkbox/sink-kit'
import { sizeOf } from '../memory/size.ts'

/** Sets a row, or with no row deletes it. */
export interface Write {
  table: string
  id: string
  row?: unknown
}

const NO_ROWS: ReadonlyMap<string, unknown> = new Map()

/** A sandbox's committed provider state. */
export class Store {
  readonly #tables = new Map<string, Map<string, unknown>>()
  readonly #writeCounts = new Map<string, number>()
  /** By estimate. */
  bytes = 0

  rows(table: string): ReadonlyMap<string, unknown> {
    return this.#tables.get(table) ?? NO_ROWS
  }

  /** It goes up with each write to the table. */
  revisionOf(table: string): number {
    return this.#writeCounts.get(table) ?? 0
  }

  copy(): Store {
    const copy = new Store()
    copy.bytes = this.bytes
    for (const [name, rows] of this.#tables) copy.#tables.set(name, new Map(rows))
    return copy
  }

  apply(writes: readonly Write[]): void {
    for (const { table, id, row } of writes) {
      const rows = this.#tables.get(table) ?? new Map()
      this.#tables.set(table, rows)
      this.#writeCounts.set(table, this.revisionOf(table) + 1)
      this.bytes += sizeOf(row) - sizeOf(rows.get(id))
      if (row === undefined) rows.delete(id)
      else rows.set(id, row)
    }
  }
}

/** Uncommitted writes, laid over a store. */
export class Overlay {
  /** In order. A row that is written twice is here twice, and the later one counts. */
  readonly #history: Write[] = []
  readonly #latest = new Map<string, Map<string, Write>>()

  constructor(private readonly store: Store) {}

  get writes(): Write[] {
    const writes: Write[] = []
    for (const rows of this.#latest.values()) for (const write of rows.values()) writes.push(write)
    return writes
  }

  /** Returns a function that undoes everything written since. */
  savepoint(): () => void {
    const { length } = this.#history
    return () => {
      this.#latest.clear()
      for (const write of this.#history.splice(0).slice(0, length)) this.#add(write)
    }
  }

  table<Row>(table: string): Table<Row> {
    return {
      get: (id) => {
        const write = this.#latest.get(table)?.get(id)
        return (write ? write.row : this.store.rows(table).get(id)) as Row | undefined
      },
      set: (id, row) => this.#add({ table, id, row }),
      delete: (id) => this.#add({ table, id }),
      all: () => {
        const stored = this.store.rows(table)
        const written = this.#latest.get(table)
        if (!written) return [...stored.values()] as Row[]
        const rows = new Map(stored)
        for (const { id, row } of written.values()) rows.set(id, row)
        return [...rows.values()].filter((row) => row !== undefined) as Row[]
      },
    }
  }

  #add(write: Write): void {
    this.#history.push(write)
    const rows = this.#latest.get(write.table) ?? new Map<string, Write>()
    this.#latest.set(write.table, rows.set(write.id, write))
  }
}
