/** Without a format's extension at the end, which says nothing of the meaning. */
export const segmentsOf = (path: string) =>
  path
    .replace(/\.(?:json|\{\w+\})$/, '')
    .split('/')
    .filter(Boolean)

export const parameterOf = (segment = '') => /^\{([^{}]+)\}$/.exec(segment)?.[1]

export const parametersIn = (path: string) => [...path.matchAll(/\{([^{}]+)\}/g)].map(([, name = '']) => name)

/** The same for two paths that differ only in what they call their parameters. */
export const shapeOf = (segments: readonly string[]) =>
  segments.map((segment) => segment.replace(/\{[^{}]*\}/g, '{}')).join('/')

/** Such as `api`, `v2` and `2010-04-01`. */
export const isVersion = (segment: string) => /^(?:api|rest|v\d[\w.]*|\d+\.\d+|\d{4}-\d\d(?:-\d\d)?)$/i.test(segment)

/** The start that all paths share, up to its last version. */
export function basePathOf(paths: readonly string[]): string {
  const [first = [], ...others] = paths.map((path) => path.split('/').slice(1, -1))
  const differing = first.findIndex(
    (segment, position) => segment.includes('{') || others.some((other) => other[position] !== segment),
  )
  const shared = differing < 0 ? first : first.slice(0, differing)
  return shared
    .slice(0, shared.findLastIndex(isVersion) + 1)
    .map((segment) => `/${segment}`)
    .join('')
}
