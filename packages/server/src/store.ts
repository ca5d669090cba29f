import type { Table } from '@sinkbox/core'

/** Sets a row, or with no row deletes it. */
export interface Write {
  table: string
  id: string
  row?: unknown
}

/** A sandbox's committed provider state. */
export class Store {
  readonly #tables = new Map<string, Map<string, unknown>>()

  get size(): number {
    return [...this.#tables.values()].reduce((sum, rows) => sum + rows.size, 0)
  }

  rows(table: string): ReadonlyMap<string, unknown> {
    return this.#tables.get(table) ?? new Map()
  }

  copy(): Store {
    const copy = new Store()
    for (const [name, rows] of this.#tables) copy.#tables.set(name, new Map(rows))
    return copy
  }

  apply(writes: readonly Write[]): void {
    for (const { table, id, row } of writes) {
      const rows = this.#tables.get(table) ?? new Map()
      this.#tables.set(table, rows)
      if (row === undefined) rows.delete(id)
      else rows.set(id, row)
    }
  }
}

/** Uncommitted writes, laid over a store. */
export class Overlay {
  #writes = new Map<string, Write>()

  constructor(private readonly store: Store) {}

  get writes(): Write[] {
    return [...this.#writes.values()]
  }

  /** Returns a function that undoes everything written since. */
  savepoint(): () => void {
    const saved = new Map(this.#writes)
    return () => {
      this.#writes = saved
    }
  }

  table<Row>(table: string): Table<Row> {
    const keyOf = (id: string) => `${table}\n${id}`
    return {
      get: (id) => {
        const write = this.#writes.get(keyOf(id))
        return (write ? write.row : this.store.rows(table).get(id)) as Row | undefined
      },
      set: (id, row) => void this.#writes.set(keyOf(id), { table, id, row }),
      delete: (id) => void this.#writes.set(keyOf(id), { table, id }),
      all: () => {
        const rows = new Map(this.store.rows(table))
        for (const write of this.#writes.values()) if (write.table === table) rows.set(write.id, write.row)
        return [...rows.values()].filter((row) => row !== undefined) as Row[]
      },
    }
  }
}
