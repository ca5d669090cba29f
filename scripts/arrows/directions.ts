// The source of a package imports only along the arrows of docs/architecture.md.
import type { Import } from './imports.ts'
import type { Workspace } from './workspaces.ts'

const PURE = ['core', 'kinds', 'judge']

/** What each package may import. cli may import all. */
const BELOW: Record<string, string[]> = {
  core: [],
  kinds: ['core'],
  judge: ['core', 'kinds'],
  'sink-kit': ['core', 'kinds'],
  client: PURE,
  ui: PURE,
  runner: [...PURE, 'client'],
  'mirror-maker': [...PURE, 'client', 'records'],
}
/** For the server and every sink, so that a new sink needs no line here. */
const BELOW_THE_REST = [...PURE, 'sink-kit']

export function directions(workspaces: Workspace[]): string[] {
  const problems: string[] = []
  for (const { folder, files } of workspaces) {
    const [parent, name = ''] = folder.split('/')
    if (parent !== 'packages') continue
    for (const { path, imports } of files.filter((file) => file.isSource)) {
      for (const each of imports) {
        const reason = objection(name, path, each)
        if (reason) problems.push(`${path} imports ${each.specifier}: ${reason}.`)
      }
    }
  }
  return problems
}

function objection(name: string, path: string, { library, target }: Import): string | undefined {
  if (target) return mayReach(name, path, target) ? undefined : 'it reaches outside its package'
  if (!library) return PURE.includes(name) ? `${name} does no I/O, and must run in a browser` : undefined
  const [scope, other = ''] = library.split('/')
  if (scope !== '@sinkbox' || name === 'cli') return undefined
  return (BELOW[name] ?? BELOW_THE_REST).includes(other) ? undefined : `${name} may not depend on ${other}`
}

function mayReach(name: string, path: string, target: string): boolean {
  // The root's manifest has the version that the command prints.
  if (target.startsWith(`packages/${name}/`) || target === 'package.json') return true
  // The list of sinks goes by path, so that a new sink is one line there and none in a manifest.
  return path === 'packages/cli/src/sinks.ts' && /^packages\/[^/]+\/src\/index\.ts$/.test(target)
}
