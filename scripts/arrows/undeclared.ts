// Every library that a file imports is in its own workspace's manifest, and not for tests only if source imports it.
import type { CodeFile, Manifest, Workspace } from './workspaces.ts'

export function undeclared(workspaces: Workspace[]): string[] {
  return workspaces.flatMap(({ manifest, manifestPath, files }) =>
    files.flatMap((file) =>
      file.imports.flatMap(({ specifier, library }) => {
        const reason = library && objection(manifest, file, library)
        return reason ? [`${file.path} imports ${specifier}: ${manifestPath} ${reason}.`] : []
      }),
    ),
  )
}

function objection(manifest: Manifest, file: CodeFile, library: string): string | undefined {
  const forSource = { ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies }
  if (library === manifest.name || library in forSource) return undefined
  if (!manifest.devDependencies?.[library]) {
    return `does not declare ${library}. Add it to ${file.isSource ? 'dependencies' : 'devDependencies'}`
  }
  return file.isSource ? `declares ${library} for tests only. Move it to dependencies` : undefined
}
