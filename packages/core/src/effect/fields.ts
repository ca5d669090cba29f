/** Names with their values. A name that was sent several times has them all, in order. */
export type Fields = Record<string, string | string[]>

export function toFields(pairs: Iterable<readonly [string, string]>): Fields {
  const values = new Map<string, string[]>()
  for (const [name, value] of pairs) {
    const known = values.get(name)
    if (known) known.push(value)
    else values.set(name, [value])
  }
  return Object.fromEntries([...values].map(([name, all]) => [name, all.length > 1 ? all : all.join('')]))
}
