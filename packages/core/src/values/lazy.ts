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
