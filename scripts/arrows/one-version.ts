// Packages take their versions from the catalog. npm reads the other manifests and knows no catalog, so those
// spell theirs out, and must agree with it and with each other.
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import type { Workspace } from './workspaces.ts'

export function oneVersion(workspaces: Workspace[]): string[] {
  const versions: Record<string, string> = parse(readFileSync('pnpm-workspace.yaml', 'utf8')).catalog ?? {}
  const unusedEntries = new Set(Object.keys(versions))
  const problems: string[] = []
  for (const { folder, manifest, manifestPath } of workspaces) {
    const declared = { ...manifest.dependencies, ...manifest.devDependencies, ...manifest.optionalDependencies }
    for (const [library, version] of Object.entries(declared)) {
      const said = `${manifestPath} declares ${library} as "${version}"`
      if (folder === '.' && /^(catalog|workspace):/.test(version)) {
        problems.push(`${said}, which npm cannot install. Spell out a version.`)
      } else if (folder.startsWith('packages/')) {
        unusedEntries.delete(library)
        if (!/^(catalog:|workspace:\*)$/.test(version)) {
          problems.push(`${said}. Write "catalog:", and put the version in pnpm-workspace.yaml.`)
        }
      } else {
        versions[library] ??= version
        if (version !== versions[library]) problems.push(`${said}, but elsewhere it is "${versions[library]}".`)
      }
    }
  }
  const leftovers = [...unusedEntries].map((name) => `pnpm-workspace.yaml lists ${name}, which no package declares.`)
  return [...problems, ...leftovers]
}
