import { decodeSegment } from '@sinkbox/sink-kit'

interface Template<Target> {
  target: Target
  /** For each segment: its literal texts, with the name of a parameter between each two. */
  segments: string[][]
  rank: string
}

const segmentsOf = (path: string) => path.replace(/^\/|\/$/g, '').split('/')

/** The values of a segment's parameters. Each takes all that it can, as in `{name}.json`. */
function valuesIn(segment: string, [start = '', ...rest]: string[]): [string, string][] | undefined {
  if (!segment.startsWith(start)) return undefined
  let left = segment.slice(start.length)
  const values: [string, string][] = []
  for (let position = rest.length - 2; position >= 0; position -= 2) {
    const [name = '', after = ''] = rest.slice(position)
    if (!left.endsWith(after)) return undefined
    left = left.slice(0, left.length - after.length)
    const before = position > 0 ? (rest[position - 1] ?? '') : undefined
    const from = before === undefined ? 0 : left.lastIndexOf(before) + before.length
    if (from >= left.length) return undefined
    values.unshift([name, left.slice(from)])
    left = left.slice(0, from)
  }
  return left === '' ? values : undefined
}

/** Finds the route for a path. From the left, a literal segment comes before a parameter. */
export class Router<Target> {
  readonly #byLength = new Map<string, Template<Target>[]>()

  /** Each route is such as `GET /users/{id}`. */
  constructor(routes: [route: string, target: Target][]) {
    for (const [route, target] of routes) {
      const [method, path = ''] = route.split(' ')
      const segments = segmentsOf(path).map((segment) => segment.split(/\{([^{}]+)\}/))
      const rank = segments.map((parts) => (parts.length === 1 ? 0 : parts.join('') === parts[1] ? 2 : 1)).join('')
      const key = `${method} ${segments.length}`
      const templates = this.#byLength.get(key) ?? []
      templates.push({ target, segments, rank })
      this.#byLength.set(key, templates)
    }
    for (const templates of this.#byLength.values()) templates.sort((a, b) => a.rank.localeCompare(b.rank))
  }

  find(method: string, path: string): { target: Target; params: Record<string, string> } | undefined {
    const given = segmentsOf(path).map(decodeSegment)
    for (const { target, segments } of this.#byLength.get(`${method} ${given.length}`) ?? []) {
      const values = segments.map((parts, position) => valuesIn(given[position] ?? '', parts))
      if (!values.includes(undefined))
        return { target, params: Object.fromEntries(values.flatMap((each) => each ?? [])) }
    }
    return undefined
  }
}
