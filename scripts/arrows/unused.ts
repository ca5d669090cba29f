// Every library that a manifest declares is used, and by source if it is under dependencies.
import type { CodeFile, Workspace } from './workspaces.ts'

/** Libraries that a manifest's scripts run instead of importing, with their commands. */
const COMMANDS: Record<string, string> = {
  '@biomejs/biome': 'biome',
  '@playwright/test': 'playwright',
  tsx: 'tsx',
  typescript: 'tsc',
}

export function unused(workspaces: Workspace[]): string[] {
  const allFiles = workspaces.flatMap(({ files }) => files)
  return workspaces.flatMap((workspace) => {
    const { folder, manifest, manifestPath, files } = workspace
    const forSource = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies })
    // The root's are what users install beside the bundle, so any package's source may be the one to import them.
    const source = (folder === '.' ? allFiles : files).filter((file) => file.isSource)
    const idle = [
      ...forSource.filter((library) => !isImported(library, source)),
      ...Object.keys(manifest.devDependencies ?? {}).filter((library) => !isUsed(library, workspace)),
    ]
    return idle.map((library) =>
      isUsed(library, workspace)
        ? `${manifestPath} declares ${library}, which no source imports. Move it to devDependencies.`
        : `${manifestPath} declares ${library}, which nothing there uses. Remove it.`,
    )
  })
}

function isUsed(library: string, { manifest, files }: Workspace): boolean {
  if (library === '@types/node') return true
  const command = COMMANDS[library]
  const words = Object.values(manifest.scripts ?? {}).flatMap((script) => script.split(' '))
  if (command && words.includes(command)) return true
  // `@types/a__b` has the types of `@a/b`.
  return isImported(library.replace(/^@types\/(.+)__/, '@$1/').replace(/^@types\//, ''), files)
}

function isImported(library: string, files: CodeFile[]): boolean {
  return files.some(({ imports }) => imports.some((each) => each.library === library))
}
