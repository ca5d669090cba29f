import { remembered } from '@sinkbox/core'

export interface Route {
  method: string
  /** Such as `/v1/refunds/:id`. */
  path: string
}

const segmentsOf = remembered(({ path }: Route) => path.split('/'))

/** The first route that fits, with the decoded values of its `:name` segments. */
export function findRoute<R extends Route>(
  routes: readonly R[],
  method: string,
  path: string,
): { route: R; params: Record<string, string> } | undefined {
  const segments = path.split('/')
  for (const route of routes) {
    if (route.method !== method) continue
    const pattern = segmentsOf(route)
    const fits = (part: string, position: number) =>
      part.startsWith(':') ? segments[position] !== '' : part === segments[position]
    if (pattern.length !== segments.length || !pattern.every(fits)) continue
    const pairs = pattern.flatMap((part, position) =>
      part.startsWith(':') ? [[part.slice(1), decodeSegment(segments[position] ?? '')]] : [],
    )
    return { route, params: Object.fromEntries(pairs) }
  }
  return undefined
}

export function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    return segment
  }
}
