// No source file leads back to itself through its imports, not even through types.
import type { Workspace } from './workspaces.ts'

export function circles(workspaces: Workspace[]): string[] {
  const files = workspaces.flatMap((workspace) => workspace.files).filter((file) => file.isSource)
  const targetsOf = new Map(files.map(({ path, imports }) => [path, imports.flatMap(({ target }) => target ?? [])]))
  const finished = new Set<string>()
  const problems: string[] = []

  function visit(path: string, trail: string[]): void {
    if (finished.has(path)) return
    if (trail.includes(path)) {
      problems.push(`These files import each other in a circle: ${trail.slice(trail.indexOf(path)).join(', ')}.`)
      return
    }
    for (const target of new Set(targetsOf.get(path))) visit(target, [...trail, path])
    finished.add(path)
  }
  for (const { path } of files) visit(path, [])
  return problems
}
