/** Works `make` out at the first call. Node resolves an `import()` afresh each time, which is slow on a busy path. */
export function lazy<T>(make: () => T): () => T {
  let made: T | undefined
  return () => {
    made ??= make()
    return made
  }
}

/** Works out once what is derived from an object that never changes, such as an effect. */
export function remembered<E extends object, Value>(derive: (source: E) => Value): (source: E) => Value {
  const known = new WeakMap<E, Value>()
  return (source) => {
    let value = known.get(source)
    if (value === undefined && !known.has(source)) {
      value = derive(source)
      known.set(source, value)
    }
    return value as Value
  }
}

/** Roughly the bytes of one generation of `rememberedLately`. */
const GENERATION_BYTES = 4_000_000

/** The same for a value that is too large to keep for a whole log: only the latest few megabytes are kept. */
export function rememberedLately<E extends object, Value>(
  derive: (source: E) => Value,
  bytesIn: (value: Value) => number,
): (source: E) => Value {
  let older = new WeakMap<E, Value>()
  let newer = new WeakMap<E, Value>()
  let bytes = 0
  return (source) => {
    if (newer.has(source)) return newer.get(source) as Value
    const value = older.has(source) ? (older.get(source) as Value) : derive(source)
    newer.set(source, value)
    bytes += 100 + bytesIn(value)
    if (bytes > GENERATION_BYTES) {
      older = newer
      newer = new WeakMap()
      bytes = 0
    }
    return value
  }
}
